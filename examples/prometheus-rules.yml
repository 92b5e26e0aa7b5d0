# rocwatch's own rules watch the models. These watch rocwatch.
groups:
  - name: rocwatch
    rules:
      - alert: RocwatchDown
        expr: up{job="rocwatch"} == 0
        for: 5m
      - alert: RocwatchNotReading
        expr: max by (group) (rocwatch_kafka_workers{state="reading"}) == 0
        for: 5m
      - alert: RocwatchFarBehind
        expr: max by (group) (rocwatch_kafka_consumer_lag_records) > 100000
        for: 15m
      - alert: RocwatchRejecting
        expr: max(delta(rocwatch_rejects[15m])) > 100
      - record: model:rocwatch_predictions:rate5m
        expr: sum by (model) (max by (model, version) (rate(rocwatch_predictions_total[5m])))
