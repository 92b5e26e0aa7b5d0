"""Logs predictions to Kafka, and their labels afterwards."""

import json
import os
import sys
import uuid

from confluent_kafka import Producer
from model import cases, classifier, outcomes
from sklearn.metrics import roc_auc_score

brokers = os.environ.get("ROCWATCH_KAFKA", "127.0.0.1:9092")
producer = Producer({"bootstrap.servers": brokers, "linger.ms": 50, "message.timeout.ms": 30_000})
failures = []


def log(topic, event):
    value = json.dumps({"model": "churn", **event})
    producer.produce(topic, value, on_delivery=lambda error, _: error and failures.append(error))
    producer.poll(0)


# When the model answers. Keep each id with its case. float() and int() are needed as json refuses most NumPy types.
ids = [str(uuid.uuid4()) for _ in cases]
scores = classifier.predict_proba(cases)[:, 1]
for id_, case, score in zip(ids, cases, scores):
    plan = "pro" if case[0] > 0 else "free"
    log("predictions", {"version": "v1", "id": id_, "score": float(score), "segments": {"plan": plan}})

# When the truth is known: days later and in another program, if need be.
for id_, outcome in zip(ids, outcomes):
    log("labels", {"id": id_, "label": int(outcome)})

producer.flush()
if failures:
    sys.exit(f"{len(failures)} events were not delivered: {failures[0]}")
print("AUC", roc_auc_score(outcomes, scores))
