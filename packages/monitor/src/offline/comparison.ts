import { CaseList, type CaseOptions, type Predicted } from "../compare/case-list.ts";
import { type ComparisonQuery, chooseMetric, compareVersions } from "../compare/compare-versions.ts";
import { isPairable, Pairs } from "../compare/pairs.ts";
import { PERIODS, periodNotes } from "../compare/periods.ts";
import { effectiveLabel, policyOf, withSettingNotes } from "../label-settings.ts";
import type { Span } from "../rollup/tiers.ts";
import type { JoinedEvents, JoinedVersion } from "./joined-events.ts";

export interface OfflineComparisonQuery extends Omit<ComparisonQuery, "a" | "b"> {
  a: JoinedVersion;
  b: JoinedVersion;
  /** Default: all time, which is also for files that have no times. */
  span?: Span;
  segment?: string;
}

function rowReader(joined: JoinedEvents): (row: number) => Predicted {
  const segments: string[][] = [];
  for (const [segment, rows] of joined.segments)
    for (const row of rows) segments[row] = [...(segments[row] ?? []), segment];
  return (row) => ({ output: joined.outputOf(row), weight: joined.weight.get(row), segments: segments[row] ?? [] });
}

/**
 * The comparison that a server would give, but from every row and exact scores. With a `span`, `joined` must keep
 * times.
 */
export function exactComparison(joined: JoinedEvents, asked: OfflineComparisonQuery) {
  const { a, b, span, segment } = asked;
  const { task, module, settings } = joined.context;
  const query = { ...asked, a: a.name, b: b.name };
  chooseMetric(task, query);
  const options: CaseOptions = { task, policy: policyOf(task, settings), summary: asked.details ? "exact" : undefined };
  const predicted = rowReader(joined);
  const isInSpan = (time: number): boolean => !span || (time >= span.from && time < span.to);
  const isInSegment = (row: number): boolean => segment === undefined || predicted(row).segments.includes(segment);
  const hasLabel = (row: number): boolean => joined.labelOf(row) !== null || options.policy.otherwise !== undefined;

  function rowsOf({ index }: JoinedVersion): number[] {
    const rows = [];
    for (let row = 0; row < joined.version.length; row++)
      if (joined.version.get(row) === index && hasLabel(row) && isInSpan(joined.time.get(row)) && isInSegment(row))
        rows.push(row);
    return rows;
  }
  const [ofA, ofB] = [rowsOf(a), rowsOf(b)];

  const pairs = new Pairs(options, a, b, a.index < b.index);
  for (const [first, second] of joined.pairs(a, b)) {
    const time = Math.min(joined.time.get(first), joined.time.get(second));
    if (isInSpan(time) && (isInSegment(first) || isInSegment(second)))
      pairs.add(predicted(first), predicted(second), joined.labelOf(first));
  }
  const notes = withSettingNotes([], task, settings);
  if (isPairable(pairs.a.length, Math.min(ofA.length, ofB.length)))
    return compareVersions({ task, paired: true, a: pairs.a, b: pairs.b, notes: [...notes, ...pairs.notes()] }, query);

  function listOf(rows: number[]): CaseList {
    const list = new CaseList(options);
    for (const row of rows) {
      const one = predicted(row);
      const label = effectiveLabel(module, options.policy, joined.labelOf(row), one.output);
      if (label !== null) list.add(one, label);
    }
    return list;
  }
  if (span) notes.push(...periodNotes(query, ...byPeriod(joined, ofA, ofB)));
  return compareVersions({ task, paired: false, a: listOf(ofA), b: listOf(ofB), notes }, query);
}

function byPeriod({ time }: JoinedEvents, ofA: number[], ofB: number[]): [number[], number[]] {
  let [first, last] = [Number.POSITIVE_INFINITY, 0];
  for (const rows of [ofA, ofB])
    for (const row of rows) [first, last] = [Math.min(first, time.get(row)), Math.max(last, time.get(row))];
  function count(rows: number[]): number[] {
    const counts = new Array<number>(PERIODS).fill(0);
    for (const row of rows) {
      const period = Math.floor((PERIODS * (time.get(row) - first)) / (last - first + 1));
      counts[period] = (counts[period] ?? 0) + 1;
    }
    return counts;
  }
  return [count(ofA), count(ofB)];
}
