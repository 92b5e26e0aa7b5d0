"""Sends ten days of a credit model's predictions, with features and no labels. In the last six hours, income is in cents."""

import json
import math
import os
import random
import time
import urllib.request

URL = os.environ.get("ROCWATCH_URL", "http://127.0.0.1:4750")
MINUTES = 10 * 24 * 60
BROKEN_MINUTES = 6 * 60

random.seed(1)
now = time.time()
events = []
for age in range(MINUTES, 0, -1):
    features = {
        "income": round(random.lognormvariate(10.8, 0.6)) * (100 if age <= BROKEN_MINUTES else 1),
        "debt_ratio": round(random.lognormvariate(-1.2, 0.4), 2),
        "channel": random.choice(["web", "app", "branch"]),
    }
    score = 1 / (1 + math.exp(3 - 6 * features["debt_ratio"] + 1.4 * math.log(features["income"] / 50_000)))
    events.append({"model": "credit", "id": f"loan-{age}", "time": now - 60 * age, "score": score, "features": features})

request = urllib.request.Request(f"{URL}/api/v1/events", json.dumps(events).encode(), {"content-type": "application/json"})
with urllib.request.urlopen(request) as response:
    print(f"Sent {json.load(response)['accepted']} predictions. See {URL}/model/?name=credit")
