// Compares two versions' labelled data, for a server and for files alike.
import { setImmediate as nextTurn } from "node:timers/promises";
import type { CompareResponse } from "@rocwatch/api";
import { quote } from "@rocwatch/events";
import { type Note, report, type Summary, type Task } from "@rocwatch/metrics";
import {
  type Difference,
  directionOf,
  findMetric,
  LEAST_SIZE,
  pairedDifference,
  taskDefinition,
  testedMetricNames,
  unpairedDifference,
} from "@rocwatch/metrics/internal";
import { MonitorError } from "../errors.ts";
import { taskModule } from "../tasks/registry.ts";
import type { Evaluation } from "../tasks/task-module.ts";
import { CaseList } from "./case-list.ts";
import { compareCurves } from "./curves.ts";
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

const labelsOf = (data: CaseList | Summary): number => (data instanceof CaseList ? data.length : data.labelled);

/** The metric to compare by. Throws for a query that cannot be answered. */
export function chooseMetric(task: Task, { a, b, metric = taskDefinition(task).headline }: ComparisonQuery): string {
  if (a === b) throw new MonitorError("bad-query", `a and b must be two versions, and both are ${quote(a)}`);
  if (findMetric(task, metric)?.inference) return metric;
  throw new MonitorError(
    "bad-query",
    `versions of a ${task} model are compared by ${testedMetricNames(task).join(", ")}, got ${quote(metric)}`,
  );
}

/** Each step may scan every label, so this yields to the event loop between steps. */
async function inTurns<Item, Result>(items: readonly Item[], step: (item: Item) => Result): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) results.push(await nextTurn().then(() => step(item)));
  return results;
}

function tester({ paired, a, b }: ComparisonInput): (metric: string) => Difference {
  const sourceOf = (data: CaseList | Summary) => (data instanceof CaseList ? data.cases() : data);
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

/** `lead` is the sign of the overall difference. Verdicts have a Bonferroni correction for the number of segments. */
function rankSegments(all: SegmentResult[], lead: number): CompareResponse["segments"] {
  const tested = all.filter(({ isEnough }) => isEnough);
  const against = ({ z, difference }: SegmentResult): number => lead * (z ?? 1e9 * Math.sign(difference.value ?? 0));
  return tested
    .sort((x, y) => against(x) - against(y))
    .map(({ segment, n, a, b, difference, p, verdict }) => {
      return { segment, n, a, b, difference, p, verdict: (p ?? 1) * tested.length < 0.05 ? verdict : "undecided" };
    });
}

function evaluate(data: CaseList | Summary): Evaluation {
  if (data instanceof CaseList) return data.evaluate();
  return { report: report(data), curveSource: taskModule(data.task).scores?.bins(data) };
}

async function details(
  input: ComparisonInput,
  query: ComparisonQuery,
  metric: string,
  test: (metric: string) => Difference,
) {
  const a = evaluate(input.a);
  const b = await nextTurn().then(() => evaluate(input.b));
  const metrics = await inTurns(Object.entries(a.report.metrics), ([name, ofA]) => {
    const ofB = b.report.metrics[name] ?? ofA;
    const plain = ofA.value === null ? ofA : ofB.value === null ? ofB : { value: ofB.value - ofA.value };
    const {
      difference = plain,
      p = null,
      verdict = "undecided",
    } = findMetric(input.task, name)?.inference ? test(name) : {};
    return { metric: name, a: ofA, b: ofB, difference, p, verdict };
  });
  const lead = Math.sign(metrics.find((row) => row.metric === metric)?.difference.value ?? 0) || directionOf(metric);
  return {
    metrics,
    segments: rankSegments(input.segments ?? (await segmentsOfLists(input, metric)), lead),
    curves: a.curveSource && b.curveSource && compareCurves(a.curveSource, b.curveSource, query),
  };
}

export async function compareVersions(
  input: ComparisonInput,
  query: ComparisonQuery,
): Promise<Omit<CompareResponse, "from" | "to">> {
  const { task, paired, notes } = input;
  const metric = chooseMetric(task, query);
  const test = tester(input);
  const { a, b, growth, isEnough, ...outcome } = test(metric);
  const n = labelsOf(input.a) + (paired ? 0 : labelsOf(input.b));
  const found = {
    task,
    metric,
    a: { version: query.a, labelled: labelsOf(input.a), metric: a },
    b: { version: query.b, labelled: labelsOf(input.b), metric: b },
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
    ...(query.details ? await details(input, query, metric, test) : {}),
  };
}
