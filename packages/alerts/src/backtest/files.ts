import { type Alert, DAY, HOUR } from "@rocwatch/api";
import { ceilTo, floorTo, type Reference } from "@rocwatch/monitor";
import type { JoinedEvents } from "@rocwatch/monitor/offline";
import type { ActiveRule } from "../core/instance.ts";
import { activeRules } from "../engine/active-rules.ts";
import { instancesOf } from "../engine/instances.ts";
import { ruleType } from "../rule-types/registry.ts";
import { Replay } from "./replay.ts";
import { BacktestRun } from "./run.ts";
import { knownAt } from "./tally.ts";

const MOST_STOPS = 1000;

function inOrder(times: Float64Array): Int32Array {
  const rows = new Int32Array(times.length).map((_, row) => row).filter((row) => Number.isFinite(times[row]));
  const order = (a: number, b: number): number => (times[a] ?? 0) - (times[b] ?? 0);
  return rows.every((row, i) => order(rows[i - 1] ?? row, row) <= 0) ? rows : rows.sort(order);
}

/**
 * The alerts that would have fired had these events come live, each prediction and label at its own time. The rules
 * run every simulated hour, or less often over a long history, and test every minute since their last run. If every
 * label comes with its prediction, they run once a day, which gives the same result.
 */
export async function backtestEvents(name: string, joined: JoinedEvents, reference?: Reference): Promise<Alert[]> {
  const predictedAt = new Float64Array(joined.version.length).map((_, row) => joined.time.get(row));
  const labelledAt = predictedAt.map((_, row) => knownAt(joined, row));
  const [predictions, labels] = [inOrder(predictedAt), inOrder(labelledAt)];
  const next = { prediction: 0, label: 0 };
  const nextPredictionAt = (): number => predictedAt[predictions[next.prediction] ?? -1] ?? Number.POSITIVE_INFINITY;
  const nextLabelAt = (): number => labelledAt[labels[next.label] ?? -1] ?? Number.POSITIVE_INFINITY;
  const lastPredictionAt = predictedAt[predictions.at(-1) ?? 0] ?? 0;
  const isLate = labels.some((row) => labelledAt[row] !== predictedAt[row]);
  const stride = isLate ? Math.min(ceilTo((lastPredictionAt - nextPredictionAt()) / MOST_STOPS + 1, HOUR), DAY) : DAY;

  const [replay, run] = [new Replay(name, joined, reference), new BacktestRun()];
  const maxGap = { predictions: Number.POSITIVE_INFINITY, labels: Number.POSITIVE_INFINITY };
  const gapOf = (rule: ActiveRule) => ruleType(rule).maxGap?.(rule);
  for (const { of, ms } of activeRules(replay.at(0).model).flatMap((rule) => gapOf(rule) ?? []))
    maxGap[of] = Math.min(maxGap[of], ms);
  async function evaluateAt(now: number, atGap: boolean): Promise<void> {
    const history = replay.at(now);
    for (const rule of activeRules(history.model).filter((one) => !atGap || gapOf(one))) {
      // The end of the file is not a silence.
      const time = gapOf(rule)?.of === "predictions" ? Math.min(now, lastPredictionAt) : now;
      for (const instance of instancesOf(rule, history.model, replay.terms)) {
        while (await run.step(history, instance, replay.terms, time));
        if (instance.version.newestAt < history.model.newestAt - 2 * DAY) run.dropCache(instance);
      }
    }
    while (await run.explainNext(history));
  }

  const lastEventAt = { predictions: nextPredictionAt(), labels: nextPredictionAt() };
  let [stop, now] = [floorTo(nextPredictionAt(), stride) + stride, 0];
  for (let time = nextPredictionAt(); Number.isFinite(time); time = Math.min(nextPredictionAt(), nextLabelAt())) {
    if (time >= stop) await evaluateAt(stop - 1, false);
    stop = floorTo(time, stride) + stride;
    const endsGap =
      (nextPredictionAt() === time && time - lastEventAt.predictions > maxGap.predictions) ||
      (nextLabelAt() === time && time - lastEventAt.labels > maxGap.labels);
    if (endsGap) await evaluateAt(time - 1, true);
    if (nextPredictionAt() === time) lastEventAt.predictions = time;
    if (nextLabelAt() === time) lastEventAt.labels = time;
    while (nextPredictionAt() === time) replay.addPrediction(predictions[next.prediction++] ?? 0);
    while (nextLabelAt() === time) replay.addLabel(labels[next.label++] ?? 0, time);
    if (endsGap) await evaluateAt(time, true);
    now = time;
  }
  await evaluateAt(now, false);
  return run.alerts(name);
}
