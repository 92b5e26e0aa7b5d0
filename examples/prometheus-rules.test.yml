rule_files: [prometheus-rules.yml]
tests:
  - name: a healthy server, with or without Kafka, fires nothing
    interval: 1m
    input_series:
      - { series: 'up{job="rocwatch"}', values: 1x30 }
      - { series: "rocwatch_rejects", values: 500+1x30 }
      - { series: 'rocwatch_kafka_workers{group="g",state="reading"}', values: _x10 2x20 }
      - { series: 'rocwatch_kafka_faulty_partitions{group="g"}', values: _x10 0x20 }
      - { series: 'rocwatch_kafka_consumer_lag_records{group="g"}', values: _x10 200000x5 10x14 }
    promql_expr_test:
      - { expr: 'ALERTS{alertstate="firing"}', eval_time: 9m, exp_samples: [] }
      - { expr: 'ALERTS{alertstate="firing"}', eval_time: 30m, exp_samples: [] }

  - name: the last target leaves service discovery
    interval: 1m
    input_series:
      - { series: 'up{job="rocwatch"}', values: 1x5 stale }
    alert_rule_test:
      - { alertname: RocwatchDown, eval_time: 12m, exp_alerts: [exp_labels: { job: rocwatch }] }

  - name: the last worker of a group stops
    interval: 1m
    input_series:
      - { series: 'rocwatch_kafka_workers{group="g",state="reading"}', values: 1x5 0x20 }
      - { series: 'rocwatch_kafka_workers{group="other",state="reading"}', values: 1x26 }
    alert_rule_test:
      - { alertname: RocwatchNotReading, eval_time: 8m, exp_alerts: [] }
      - { alertname: RocwatchNotReading, eval_time: 12m, exp_alerts: [exp_labels: { group: g }] }

  - name: the last worker stops before it has read anything
    interval: 1m
    input_series:
      - { series: 'rocwatch_kafka_workers{group="g",state="reading"}', values: 0x2 stale }
    alert_rule_test:
      - { alertname: RocwatchNotReading, eval_time: 10m, exp_alerts: [exp_labels: {}] }

  - name: records are lost while a worker that keeps restarting is far behind
    interval: 1m
    input_series:
      - { series: 'rocwatch_kafka_faulty_partitions{group="g"}', values: 0x5 1x20 }
      - { series: 'rocwatch_kafka_consumer_lag_records{group="g"}', values: 200000x8 stale _x2 200000x10 }
    alert_rule_test:
      - { alertname: RocwatchLostRecords, eval_time: 5m, exp_alerts: [] }
      - { alertname: RocwatchLostRecords, eval_time: 8m, exp_alerts: [exp_labels: { group: g }] }
      - { alertname: RocwatchFarBehind, eval_time: 16m, exp_alerts: [exp_labels: { group: g }] }

  - name: events are being rejected
    interval: 1m
    input_series:
      - { series: "rocwatch_rejects", values: 0+20x15 }
    alert_rule_test:
      - { alertname: RocwatchRejecting, eval_time: 15m, exp_alerts: [exp_labels: {}] }
