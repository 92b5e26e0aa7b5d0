import { type CompareQuery, type CompareResponse, DAY, HOUR, MINUTE, writeTime } from "@rocwatch/api";
import { createSummary, type Note, type Summary } from "@rocwatch/metrics";
import { unpairedDifference } from "@rocwatch/metrics/internal";
import type { CaseOptions } from "../compare/case-list.ts";
import { chooseMetric, compareVersions, type SegmentResult } from "../compare/compare-versions.ts";
import { isPairable, Pairs } from "../compare/pairs.ts";
import { PERIODS, periodNotes } from "../compare/periods.ts";
import { decodeRow } from "../join/stored-row.ts";
import { withSettingNotes } from "../label-settings.ts";
import type { Version } from "../model.ts";
import type { Reader } from "../reader.ts";
import type { History } from "../rollup/history.ts";
import { ceilTo, type Span } from "../rollup/tiers.ts";
import { MAX_ROWS_SEARCHED, mentions } from "./predictions.ts";
import { settledSpan, versionNamed } from "./scope.ts";
import { eachSegment, listSegments } from "./segments.ts";

const MAX_PAIRS = 200_000;

/** About `PERIODS` periods of the time in which either version ran, between edges of kept buckets. */
function periodEdges({ tiers }: History, span: Span, a: Version, b: Version): number[] {
  const from = Math.max(span.from, tiers.floor(Math.min(a.firstAt, b.firstAt)));
  const to = Math.min(span.to, tiers.ceil(Math.max(a.newestAt, b.newestAt) + 1));
  if (from >= to) return [];
  const unit = Math.max(tiers.finest(from), [DAY, HOUR].find((one) => to - from >= 6 * one) ?? MINUTE);
  const step = ceilTo((to - from) / PERIODS, unit);
  const inner = Array.from({ length: PERIODS }, (_, i) => ceilTo(from + 1, unit) + i * step);
  return [from, ...inner.filter((edge) => edge < to), to];
}

async function survey(history: History, query: CompareQuery) {
  const [a, b] = [versionNamed(history, query.a), versionNamed(history, query.b)];
  const metric = chooseMetric(history.model.task, query);
  const settled = settledSpan(history, query);
  const edges = periodEdges(history, settled.span, a, b);
  async function arm(version: Version) {
    const ranges = await history.ranges({ versions: [version.name], segment: query.segment }, edges);
    const byPeriod = ranges.map((range) => history.labelledIn(range));
    const summary = (): Summary =>
      ranges.reduce((all, range) => range.summary(all), createSummary(history.model.task)).withPolicy(history.policy);
    return { version, byPeriod, labelled: byPeriod.reduce((sum, count) => sum + count, 0), summary };
  }
  return { ...settled, metric, model: history.model, policy: history.policy, a: await arm(a), b: await arm(b) };
}

/**
 * Goes back through the labelled ids of the version that has fewer, until it is clear whether half of them are shared.
 * Where a limit ends the search first, that is judged by the ids seen.
 */
async function findPairs(
  reader: Reader,
  found: Awaited<ReturnType<typeof survey>>,
  { segment, details }: CompareQuery,
) {
  const { model, policy, span, a, b } = found;
  const options: CaseOptions = { task: model.task, policy, summary: details ? "sketched" : undefined };
  const pairs = new Pairs(
    options,
    a.version,
    b.version,
    model.versions.indexOf(a.version) < model.versions.indexOf(b.version),
  );
  const smaller = a.labelled <= b.labelled ? a : b;
  const isOfSmaller = mentions(smaller.version.name);
  const to = Math.min(span.to, a.version.newestAt + 1, b.version.newestAt + 1);
  let [unshared, searched, firstAt] = [0, 0, to];
  for await (const page of reader.rows(model.id, { from: span.from, to, order: "desc" })) {
    for (const { body, time } of page) {
      if (pairs.a.length === MAX_PAIRS || unshared === MAX_PAIRS || searched++ === MAX_ROWS_SEARCHED)
        return isPairable(pairs.a.length, pairs.a.length + unshared) ? { pairs, firstAt, isWhole: false } : undefined;
      if (!isOfSmaller(body)) continue;
      const { predictions, label } = decodeRow(body);
      const [first, second] = [a, b].map((arm) => predictions.find(({ version }) => version === arm.version.name));
      const isInSegment = segment === undefined || [first, second].some((one) => one?.segments.includes(segment));
      if (!isInSegment || !(label || policy.otherwise)) continue;
      if (first && second) {
        pairs.add(first, second, label ? label.value : null);
        firstAt = time;
      } else if (smaller === a ? first : second) unshared++;
    }
    if (2 * unshared > smaller.labelled) return undefined;
    // Older rows matter only if the version re-scored old ids, and then not all of its labels have been found yet.
    if (pairs.a.length + unshared >= smaller.labelled && (page.at(-1)?.time ?? 0) < smaller.version.firstAt) break;
  }
  return isPairable(pairs.a.length, smaller.labelled) ? { pairs, firstAt, isWhole: true } : undefined;
}

const UNSETTLED: Note = {
  code: "not-settled",
  message: "Labels may still come for all of this range, so none of it is counted. A provisional comparison counts it.",
};

export async function readComparison(reader: Reader, query: CompareQuery): Promise<CompareResponse> {
  const found = await reader.read(query.model, (history) => survey(history, query));
  const { model, range, span, metric, a, b } = found;
  const { task } = model;
  const notes = withSettingNotes(found.isUnsettled ? [UNSETTLED] : [], task, model.settings);

  const shared = await findPairs(reader, found, query);
  if (shared) {
    const { pairs, firstAt, isWhole } = shared;
    const message = `Only the newest ${pairs.a.length.toLocaleString("en")} shared ids are compared.`;
    notes.push(...pairs.notes(), ...(isWhole ? [] : [{ code: "newest-pairs", message }]));
    const outcome = await compareVersions({ task, paired: true, a: pairs.a, b: pairs.b, notes }, query);
    return { ...range, firstPairAt: writeTime(firstAt), ...outcome };
  }

  // Summaries are kept for one segment at a time, so there are none within a segment.
  const { chosen = [] } = query.details && query.segment === undefined ? await listSegments(reader, query.model) : {};
  const segments = await eachSegment(reader, query.model, chosen, async (history, segment): Promise<SegmentResult> => {
    const read = async (version: string) =>
      (await history.summary({ versions: [version], segment }, span)).withPolicy(history.policy);
    const [first, second] = [await read(query.a), await read(query.b)];
    return { ...unpairedDifference(first, second, metric), segment, n: first.labelled + second.labelled };
  });
  notes.push(...periodNotes(query, a.byPeriod, b.byPeriod));
  return {
    ...range,
    ...(await compareVersions({ task, paired: false, a: a.summary(), b: b.summary(), segments, notes }, query)),
  };
}
