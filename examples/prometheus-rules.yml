# rocwatch's own rules watch the models. These watch rocwatch.
# Test changes with: promtool test rules prometheus-rules.test.yml
groups:
  - name: rocwatch
    rules:
      - alert: RocwatchDown
        # Service discovery removes a stopped target, and its `up` with it.
        expr: up{job="rocwatch"} == 0 or absent(up{job="rocwatch"})
        for: 5m
      - alert: RocwatchNotReading
        # The second line is for a group that stops before it has read anything, and so leaves no series.
        expr: |
          max by (group) (rocwatch_kafka_workers{state="reading"}) == 0
          or (max(max_over_time(rocwatch_kafka_workers[1d])) unless max(rocwatch_kafka_workers))
        for: 5m
      - alert: RocwatchLostRecords
        # Retention deleted records before they were read, or a topic was cut back or recreated. /api/v1/status says which.
        expr: max by (group) (rocwatch_kafka_faulty_partitions) > 0
        for: 1m
      - alert: RocwatchFarBehind
        # The lag is absent while workers restart, which must not start the 15 minutes again.
        expr: max by (group) (last_over_time(rocwatch_kafka_consumer_lag_records[10m])) > 100000
        for: 15m
      - alert: RocwatchRejecting
        expr: max(delta(rocwatch_rejects[15m])) > 100
      - record: model:rocwatch_predictions:rate5m
        expr: sum by (model) (max by (model, version) (rate(rocwatch_predictions_total[5m])))
