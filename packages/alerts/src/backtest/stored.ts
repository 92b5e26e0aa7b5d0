import { type Alert, DAY } from "@rocwatch/api";
import { type ModelSettings, ruleError } from "@rocwatch/config";
import { floorTo, MonitorError, type Reader, type SummarySource } from "@rocwatch/monitor";
import { activeRules } from "../engine/active-rules.ts";
import { type Subject, subjectsOf } from "../engine/instances.ts";
import { Trial } from "./run.ts";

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
  const { subjects, terms } = await reader.read(name, async ({ model }, tables) => {
    const settings = replacement ?? model.settings;
    const [fault] = (settings.rules ?? []).flatMap((rule, i) =>
      ruleError(model.task, rule) ? `rule ${i}: ${ruleError(model.task, rule)}` : [],
    );
    if (fault && replacement) throw new MonitorError("bad-query", fault);
    const all = await tables.terms.of(model.id);
    return {
      subjects: activeRules({ ...model, settings }).flatMap((rule) => subjectsOf(rule, model, all)),
      terms: all,
    };
  });
  const trial = new Trial();
  for (const subject of subjects) {
    if (subject.rule.type !== "silence") {
      while (await reader.read(name, (history) => trial.step(history, subject, terms, now))) signal?.throwIfAborted();
    } else if (subject.rule.metric === "predictions") {
      let heardAt = subject.version.firstAt;
      for (let day = floorTo(heardAt, DAY); day <= subject.version.newestAt; day += DAY) {
        heardAt = await reader.read(name, (history) => stepThroughPauses(trial, history, subject, day, heardAt));
      }
    }
    trial.rest(subject);
  }
  return trial.alerts(name);
}

/** Shows a silence rule each pause between a day's buckets, and returns the end of the last. The times of labels are not kept. */
async function stepThroughPauses(
  trial: Trial,
  past: SummarySource,
  subject: Subject,
  day: number,
  since: number,
): Promise<number> {
  const edges = [day];
  for (let time = day; time < day + DAY; edges.push(time)) time += past.tiers.finest(time);
  let heardAt = since;
  for (const { from, to, predictions } of await past.ranges(subject.selection, edges)) {
    if (predictions === 0) continue;
    for (const newestAt of from > heardAt ? [heardAt, from] : []) {
      await trial.step(past, { ...subject, version: { ...subject.version, newestAt } }, [], from);
    }
    heardAt = to;
  }
  return heardAt;
}
