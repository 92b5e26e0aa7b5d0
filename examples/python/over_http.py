"""Logs predictions over HTTP, and their labels afterwards."""

import os
import sys
import uuid

import requests
from model import cases, classifier, outcomes
from requests.adapters import HTTPAdapter, Retry
from sklearn.metrics import roc_auc_score

url = os.environ.get("ROCWATCH_URL", "http://127.0.0.1:4750")
session = requests.Session()
# Events with ids count once however often they are sent, so it is safe to retry a POST.
retry = Retry(total=6, backoff_factor=0.5, status_forcelist=[429, 502, 503], allowed_methods=["POST"])
session.mount(url, HTTPAdapter(max_retries=retry))
if token := os.environ.get("ROCWATCH_TOKEN"):
    session.headers["Authorization"] = f"Bearer {token}"


def log(events):
    response = session.post(f"{url}/api/v1/events", json=[{"model": "churn", **event} for event in events], timeout=60)
    if not response.ok or response.json()["rejected"]:
        sys.exit(f"rocwatch answered {response.status_code}: {response.text}")


# When the model answers. Keep each id with its case. float() and int() are needed as json refuses most NumPy types.
ids = [str(uuid.uuid4()) for _ in cases]
scores = classifier.predict_proba(cases)[:, 1]
log(
    {"version": "v1", "id": id_, "score": float(score), "segments": {"plan": "pro" if case[0] > 0 else "free"}}
    for id_, case, score in zip(ids, cases, scores)
)

# When the truth is known: days later and in another program, if need be.
log({"id": id_, "label": int(outcome)} for id_, outcome in zip(ids, outcomes))

print("AUC", roc_auc_score(outcomes, scores))
