// What is looked up once, when an alert fires, so that it can explain itself.
import { type Alert, DAY, HOUR } from "@rocwatch/api";
import type { Summary } from "@rocwatch/metrics";
import { outputBinner, outputPsi } from "@rocwatch/metrics/internal";
import { BASELINE, type Span, type SummarySource, segmentsByName } from "@rocwatch/monitor";
import type { Term } from "@rocwatch/store";
import { loadInstanceMetric } from "../core/instance-metric.ts";
import type { Incident } from "../core/state.ts";
import { needsLabels, watchesArrival } from "../engine/active-rules.ts";
import { type AlertInstance, liveVersions, WHOLE_MODEL } from "../engine/instances.ts";
import type { Evidence } from "../records/alert.ts";
import { summaryOf } from "./sources.ts";

/** Each costs two reads, and the alert waits for them. Names with few values go first. */
const MAX_SEGMENTS_READ = 300;
const CONTRIBUTORS_SHOWN = 3;
const LEAST_LABELS = 10;
/** How much more of the change than of the events a segment must hold to be named. */
const LEAST_SURPLUS = 0.1;
const COUNTS = ["tp", "fp", "fn", "tn"];

type Contributor = Alert["contributors"][number];
/** A segment's change, in units that add up over its events, and the least that its interval allows. */
type Judge = (
  window: Summary,
  before: Summary,
) => { value: number; baseline: number; change: number; least: number } | undefined;

export async function explain(
  history: SummarySource,
  instance: AlertInstance,
  incident: Incident,
  terms: readonly Term[],
): Promise<Evidence> {
  const { rule, key, selection } = instance;
  const { value, low, high, labelled, baseline, against } = incident;
  const { type, severity, notify } = rule;
  const evidence: Evidence = {
    value,
    low,
    high,
    labelled,
    baseline,
    key,
    type,
    severity,
    notify,
    segment: selection.segment,
    class: instance.class ?? undefined,
  };
  if (watchesArrival(rule)) return { ...evidence, topic: incident.topic };

  const window = { from: incident.onset, to: history.tiers.ceil(incident.firedAt) };
  const read = rule.type === "drift" ? undefined : await loadInstanceMetric(history, instance);
  // The test reads AUC from a few bins. What is shown is the figure that a report of the window gives.
  const exact =
    rule.type === "drop" && needsLabels(rule) ? read?.(await summaryOf(history, selection, window)) : undefined;
  if (exact?.value != null)
    Object.assign(evidence, { value: exact.value, low: exact.low ?? low, high: exact.high ?? high });

  const judge: Judge = (now, before) => {
    if (!read) {
      const histogramOf = outputBinner(before);
      const found = outputPsi(histogramOf(before), histogramOf(now));
      return {
        value: found.value,
        baseline: 0,
        change: found.value - found.noise,
        least: found.value - 3 * found.noise,
      };
    }
    const [seen, expected] = [read(now), read(before)];
    if (seen.value === null || expected.value === null) return undefined;
    const power = rule.metric === "rmse" ? 2 : 1;
    const changeTo = (level: number): number =>
      Math.sign(value - baseline) * (level ** power - expected.value ** power);
    const least = Math.min(changeTo(seen.low ?? seen.value), changeTo(seen.high ?? seen.value));
    return { value: seen.value, baseline: expected.value, change: changeTo(seen.value), least };
  };
  const isDivisible = selection.segment === undefined && !COUNTS.includes(rule.metric);
  const contributors = isDivisible ? await findContributors(history, instance, incident, window, terms, judge) : [];
  return {
    ...evidence,
    baselineVersion: against?.version,
    contributors,
    newVersion: newVersionAtOnset(history, incident),
  };
}

function affordableSegments(terms: readonly Term[]): string[][] {
  let room = MAX_SEGMENTS_READ;
  return [...segmentsByName(terms).values()]
    .sort((a, b) => a.length - b.length)
    .filter(({ length }) => {
      room -= length;
      return room >= 0;
    });
}

/** The segments that hold clearly more of the change than of the events. */
async function findContributors(
  history: SummarySource,
  instance: AlertInstance,
  incident: Incident,
  window: Span,
  terms: readonly Term[],
  judge: Judge,
) {
  const { versions } = instance.selection;
  const against = incident.against ?? {
    from: incident.onset - BASELINE.days * DAY,
    to: incident.onset,
    version: undefined,
  };
  const others =
    against.version === WHOLE_MODEL
      ? liveVersions(history.model).map(({ name }) => name)
      : against.version && [against.version];
  const found: (Contributor & { surplus: number })[] = [];
  for (const segments of affordableSegments(terms)) {
    const judged = [];
    for (const segment of segments) {
      const now = await summaryOf(history, { versions, segment }, window);
      const labelled = needsLabels(instance.rule) ? history.labelledIn(now) : now.predictions;
      const before =
        labelled >= LEAST_LABELS && (await summaryOf(history, { versions: others || versions, segment }, against));
      const verdict = before && before.predictions > 0 && judge(now, before);
      if (verdict) judged.push({ segment, labelled, ...verdict, part: Math.max(verdict.change, 0) * labelled });
    }
    const [parts, events] = [
      judged.reduce((sum, one) => sum + one.part, 0),
      judged.reduce((sum, one) => sum + one.labelled, 0),
    ];
    for (const { segment, value, baseline, labelled, part, least } of judged) {
      const surplus = part / parts - labelled / events;
      const isClear = least > (parts - part) / (events - labelled);
      if (isClear && surplus >= LEAST_SURPLUS)
        found.push({ segment, value, baseline, labelled, share: part / parts, surplus });
    }
  }
  return found
    .sort((a, b) => b.surplus - a.surplus)
    .slice(0, CONTRIBUTORS_SHOWN)
    .map(({ surplus: _, ...contributor }) => contributor);
}

/** The onset is known only to within about the length of its window. */
function newVersionAtOnset({ model }: SummarySource, { onset, firedAt }: Incident): string | undefined {
  const earliest = onset - Math.max(firedAt - onset, HOUR);
  return liveVersions(model).findLast(
    ({ firstAt }) => firstAt > model.firstAt && firstAt >= earliest && firstAt < firedAt,
  )?.name;
}
