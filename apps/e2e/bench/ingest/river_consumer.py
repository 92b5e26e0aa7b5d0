"""confluent-kafka feeding River's confusion matrix. Arguments and output are those of bare.mjs."""

import json
import os
import sys
import time

from confluent_kafka import Consumer
from river.metrics import ConfusionMatrix

broker, topic, total = sys.argv[1], sys.argv[2], int(sys.argv[3])
consumer = Consumer(
    {
        "bootstrap.servers": broker,
        "group.id": f"river-{os.getpid()}",
        "auto.offset.reset": "earliest",
        # By default it sleeps for a second whenever its queue is full, which would flatter rocwatch.
        "fetch.queue.backoff.ms": 10,
    }
)
consumer.subscribe([topic])
matrix = ConfusionMatrix()
count, first = 0, None
while count < total:
    messages = consumer.consume(min(10_000, total - count), timeout=1)
    for message in messages:
        event = json.loads(message.value())
        matrix.update(event["label"] == 1, event["score"] >= 0.5)
    count += len(messages)
    if messages and first is None:
        first = (count, time.perf_counter())
print((count - first[0]) / (time.perf_counter() - first[1]))
consumer.close()
