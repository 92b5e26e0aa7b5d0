// From the evidence on two versions to the answer, for a server and for files alike.
import { setImmediate as nextTurn } from "node:timers/promises";
import type { CompareResponse } from "@rocwatch/api";
import { quote } from "@rocwatch/events";
import type { Note, Summary, Task } from "@rocwatch/metrics";
import {
  type Difference,
  directionOf,
  HEADLINE_METRIC,
  LEAST_SIZE,
  pairedDifference,
  testedMetricNames,
  unpairedDifference,
} from "@rocwatch/metrics/internal";
import { MonitorError } from "../errors.ts";
import { CaseList } from "./case-list.ts";
import { compareCurves, figuresOf } from "./figures.ts";
import { verdictSentence } from "./sentence.ts";

export interface ComparisonQuery {
  a: string;
  b: string;
  metric?: string;
  details?: boolean;
}

export interface SegmentResult extends Difference {
  segment: string;
  n: number;
}

export interface ComparisonInput {
  task: Task;
  paired: boolean;
  a: CaseList | Summary;
  b: CaseList | Summary;
  /** Default: from the lists' own rows. */
  segments?: SegmentResult[];
  notes: Note[];
}

const labelsOf = (side: CaseList | Summary): number => (side instanceof CaseList ? side.length : side.labelled);

/** The metric to compare by. Throws for a question that cannot be answered. */
export function chooseMetric(task: Task, { a, b, metric = HEADLINE_METRIC[task] }: ComparisonQuery): string {
  if (a === b) throw new MonitorError("bad-query", `a and b must be two versions, and both are ${quote(a)}`);
  const names = testedMetricNames(task);
  if (names.includes(metric)) return metric;
  throw new MonitorError(
    "bad-query",
    `versions of a ${task} model are compared by ${names.join(", ")}, got ${quote(metric)}`,
  );
}

/** Each step may go through every label, so other work has its turn in between. */
async function inTurns<Item, Result>(items: readonly Item[], step: (item: Item) => Result): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) results.push(await nextTurn().then(() => step(item)));
  return results;
}

function tester({ paired, a, b }: ComparisonInput): (metric: string) => Difference {
  const sourceOf = (side: CaseList | Summary) => (side instanceof CaseList ? side.cases() : side);
  const [first, second] = [sourceOf(a), sourceOf(b)];
  const isPaired = paired && "labels" in first && "labels" in second;
  return (metric) => (isPaired ? pairedDifference(first, second, metric) : unpairedDifference(first, second, metric));
}

async function segmentsOfLists({ paired, a, b }: ComparisonInput, metric: string): Promise<SegmentResult[]> {
  if (!(a instanceof CaseList && b instanceof CaseList)) return [];
  return inTurns([...a.segments], ([segment, rows]) => {
    const others = paired ? rows : (b.segments.get(segment) ?? []);
    const found = (paired ? pairedDifference : unpairedDifference)(a.cases(rows), b.cases(others), metric);
    return { ...found, segment, n: rows.length + (paired ? 0 : others.length) };
  });
}

/** `lead` is the sign of the overall difference. Bonferroni's bound keeps chance from picking among many segments. */
function rankSegments(all: SegmentResult[], lead: number): CompareResponse["segments"] {
  const tested = all.filter(({ isEnough }) => isEnough);
  const against = ({ z, difference }: SegmentResult): number => lead * (z ?? 1e9 * Math.sign(difference.value ?? 0));
  return tested
    .sort((x, y) => against(x) - against(y))
    .map(({ segment, n, a, b, difference, p, verdict }) => {
      return { segment, n, a, b, difference, p, verdict: (p ?? 1) * tested.length < 0.05 ? verdict : "undecided" };
    });
}

async function details(
  input: ComparisonInput,
  question: ComparisonQuery,
  metric: string,
  test: (metric: string) => Difference,
) {
  const a = figuresOf(input.a);
  const b = await nextTurn().then(() => figuresOf(input.b));
  const tested = testedMetricNames(input.task);
  const metrics = await inTurns(Object.entries(a.metrics), ([name, ofA]) => {
    const ofB = b.metrics[name] ?? ofA;
    const plain = ofA.value === null ? ofA : ofB.value === null ? ofB : { value: ofB.value - ofA.value };
    const { difference = plain, p = null, verdict = "undecided" } = tested.includes(name) ? test(name) : {};
    return { metric: name, a: ofA, b: ofB, difference, p, verdict };
  });
  const lead = Math.sign(metrics.find((row) => row.metric === metric)?.difference.value ?? 0) || directionOf(metric);
  return {
    metrics,
    segments: rankSegments(input.segments ?? (await segmentsOfLists(input, metric)), lead),
    curves: a.ranking && b.ranking && compareCurves(a.ranking, b.ranking, question),
  };
}

export async function compareVersions(
  input: ComparisonInput,
  question: ComparisonQuery,
): Promise<Omit<CompareResponse, "from" | "to">> {
  const { task, paired, notes } = input;
  const metric = chooseMetric(task, question);
  const test = tester(input);
  const { a, b, growth, isEnough, ...outcome } = test(metric);
  const n = labelsOf(input.a) + (paired ? 0 : labelsOf(input.b));
  const found = {
    task,
    metric,
    a: { version: question.a, labelled: labelsOf(input.a), metric: a },
    b: { version: question.b, labelled: labelsOf(input.b), metric: b },
    paired,
    n,
    ...outcome,
    moreLabels: growth === null ? null : Math.ceil(Number((n * (growth - 1)).toPrecision(2))),
  };
  const fewLabels = {
    code: "few-labels",
    message: `A verdict needs ${LEAST_SIZE} labels in each group that the metric is taken over, such as each class for AUC.`,
  };
  return {
    ...found,
    message: verdictSentence(found, isEnough),
    notes: isEnough || outcome.difference.value === null ? notes : [...notes, fewLabels],
    ...(question.details ? await details(input, question, metric, test) : {}),
  };
}
