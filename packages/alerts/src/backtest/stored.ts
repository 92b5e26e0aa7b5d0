import { type Alert, DAY } from "@rocwatch/api";
import { type ModelSettings, ruleError } from "@rocwatch/config";
import { floorTo, MonitorError, type Reader, type SummarySource } from "@rocwatch/monitor";
import { activeRules } from "../engine/active-rules.ts";
import { type AlertInstance, instancesOf } from "../engine/instances.ts";
import { BacktestRun } from "./run.ts";

export type RuleSettings = Pick<ModelSettings, "rules" | "defaultRule">;

/**
 * When a model's rules, or these in their place, would have fired over what the store keeps of it. Every label counts
 * as known. Each step is a short read of its own, so a server goes on answering meanwhile.
 */
export async function backtestStored(
  reader: Reader,
  name: string,
  replacement: RuleSettings | undefined,
  now: number,
  signal?: AbortSignal,
): Promise<Alert[]> {
  const { instances, terms } = await reader.read(name, async ({ model }, tables) => {
    const settings = replacement ?? model.settings;
    const [fault] = (settings.rules ?? []).flatMap((rule, i) =>
      ruleError(model.task, rule) ? `rule ${i}: ${ruleError(model.task, rule)}` : [],
    );
    if (fault && replacement) throw new MonitorError("bad-query", fault);
    const all = await tables.terms.of(model.id);
    return {
      instances: activeRules({ ...model, settings }).flatMap((rule) => instancesOf(rule, model, all)),
      terms: all,
    };
  });
  const run = new BacktestRun();
  for (const instance of instances) {
    if (instance.rule.type !== "silence") {
      while (await reader.read(name, (history) => run.step(history, instance, terms, now))) signal?.throwIfAborted();
    } else if (instance.rule.metric === "predictions") {
      let lastEventAt = instance.version.firstAt;
      for (let day = floorTo(lastEventAt, DAY); day <= instance.version.newestAt; day += DAY) {
        lastEventAt = await reader.read(name, (history) => stepThroughPauses(run, history, instance, day, lastEventAt));
      }
    }
    run.rest(instance);
  }
  return run.alerts(name);
}

/** Shows a silence rule each pause between a day's buckets, and returns the end of the last. The times of labels are not kept. */
async function stepThroughPauses(
  run: BacktestRun,
  history: SummarySource,
  instance: AlertInstance,
  day: number,
  since: number,
): Promise<number> {
  const edges = [day];
  for (let time = day; time < day + DAY; edges.push(time)) time += history.tiers.finest(time);
  let lastEventAt = since;
  for (const { from, to, predictions } of await history.ranges(instance.selection, edges)) {
    if (predictions === 0) continue;
    for (const newestAt of from > lastEventAt ? [lastEventAt, from] : []) {
      await run.step(history, { ...instance, version: { ...instance.version, newestAt } }, [], from);
    }
    lastEventAt = to;
  }
  return lastEventAt;
}
