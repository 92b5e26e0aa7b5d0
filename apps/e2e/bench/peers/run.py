"""The peers' side of the benchmarks. Each job prints one JSON object, and imports only what it needs."""

import json
import os
import subprocess
import sys
import time


def columns(folder):
    import numpy as np

    return np.fromfile(f"{folder}/labels.bin", np.uint8), np.fromfile(f"{folder}/scores.bin", np.float64)


def auc(folder):
    from sklearn.metrics import roc_auc_score

    labels, scores = columns(folder)
    seconds = []
    for _ in range(5):
        start = time.perf_counter()
        value = roc_auc_score(labels, scores)
        seconds.append(time.perf_counter() - start)
    return {"value": value, "seconds": sorted(seconds)[2]}


def rolling(folder, window, updates):
    from river.metrics import RollingROCAUC

    window, updates = int(window), int(updates)
    labels, scores = (column[: window + updates].tolist() for column in columns(folder))
    samples = [(bool(label), {True: score, False: 1 - score}) for label, score in zip(labels, scores)]
    metric = RollingROCAUC(window_size=window)
    for sample in samples[:window]:
        metric.update(*sample)
    start = time.perf_counter()
    for sample in samples[window:]:
        metric.update(*sample)
        value = metric.get()
    return {"value": value, "seconds": time.perf_counter() - start}


def pandas(file):
    """The figures of `rocwatch eval` that scikit-learn has, each from its own function."""
    import pandas as pd
    from sklearn import metrics as m
    from sklearn.calibration import calibration_curve

    frame = pd.read_csv(file)
    labels, scores = frame["label"].to_numpy(), frame["score"].to_numpy()
    decisions = scores >= 0.5
    for metric in (m.confusion_matrix, m.accuracy_score, m.precision_score, m.recall_score, m.f1_score, m.matthews_corrcoef):
        metric(labels, decisions)
    for metric in (m.average_precision_score, m.precision_recall_curve, m.log_loss, m.brier_score_loss):
        metric(labels, scores)
    calibration_curve(labels, scores, n_bins=10)
    return {"value": m.roc_auc_score(labels, scores)}


def pandas_lean(file):
    """The fewest calls from which the same figures can be worked out by hand."""
    import pandas as pd
    from sklearn import metrics as m
    from sklearn.calibration import calibration_curve

    frame = pd.read_csv(file)
    labels, scores = frame["label"].to_numpy(), frame["score"].to_numpy()
    m.confusion_matrix(labels, scores >= 0.5)  # every rate follows from its four cells
    fpr, tpr, _ = m.roc_curve(labels, scores)  # AUC, KS and Youden's J
    m.precision_recall_curve(labels, scores)  # both areas, break-even and best F1
    m.log_loss(labels, scores)
    m.brier_score_loss(labels, scores)
    calibration_curve(labels, scores, n_bins=10)
    return {"value": m.auc(fpr, tpr)}


def evidently(file):
    import pandas as pd
    from evidently import BinaryClassification, DataDefinition, Dataset, Report
    from evidently.presets import ClassificationPreset

    definition = DataDefinition(classification=[BinaryClassification(target="label", prediction_probas="score")])
    found = Report([ClassificationPreset()]).run(Dataset.from_pandas(pd.read_csv(file), data_definition=definition))
    return {"value": next(metric["value"] for metric in found.dict()["metrics"] if metric["metric_name"].startswith("RocAuc"))}


def evidently_drift(current, reference):
    """The features alone. With this many rows, the preset uses the Wasserstein and Jensen-Shannon distances."""
    import pandas as pd
    from evidently import Report
    from evidently.presets import DataDriftPreset

    frames = [pd.read_csv(file).drop(columns=["score", "label"]) for file in (current, reference)]
    metrics = Report([DataDriftPreset()]).run(*frames).dict()["metrics"]
    drifts = [metric for metric in metrics if metric["metric_name"].startswith("ValueDrift")]
    return {"drifted": [one["config"]["column"] for one in drifts if one["value"] >= one["config"]["threshold"]]}


def measure(*command):
    """Runs a whole process, ours or a peer's, and gives its wall time, CPU time, peak memory and output."""
    start = time.perf_counter()
    child = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    output = child.stdout.read()
    _, status, usage = os.wait4(child.pid, 0)
    if status != 0:
        sys.exit(f"{' '.join(command)} failed")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    cpu = usage.ru_utime + usage.ru_stime
    return {"seconds": time.perf_counter() - start, "cpuSeconds": cpu, "megabytes": megabytes, "output": output}


JOBS = {job.__name__: job for job in (auc, rolling, pandas, pandas_lean, evidently, evidently_drift, measure)}
print(json.dumps(JOBS[sys.argv[1]](*sys.argv[2:])))
