import { type Metric, type ModelInfo, splitSegment } from "@rocwatch/api";
import { formatCount, formatExact } from "../format/numbers.ts";
import { type ChangeVerdict, judgeChange, type Measured } from "../metrics/change.ts";
import { formatChange, REASONS, styleOf } from "../metrics/style.ts";

export function Count({ value }: { value: number }) {
  return <span title={formatExact(value)}>{formatCount(value)}</span>;
}

export function metricText(name: string, metric: Metric): string {
  return metric.value === null ? "—" : styleOf(name).format(metric.value);
}

/** The interval, or why there is no value. */
export function metricDetail(name: string, metric: Metric): string | undefined {
  if (metric.value === null) return REASONS[metric.reason];
  const { format } = styleOf(name);
  return metric.low === undefined || metric.high === undefined
    ? undefined
    : `${format(metric.low)} to ${format(metric.high)}`;
}

const VERDICT_COLOURS: Partial<Record<ChangeVerdict, string>> = { worse: "text-bad", better: "text-good" };
const VERDICT_MEANINGS: Record<ChangeVerdict, string> = {
  better: "The change is more than chance explains.",
  worse: "The change is more than chance explains.",
  noise: "Chance could explain the change.",
  small: "The change is too small to matter.",
  "few-labels": "There are too few labels to judge the change.",
  untested: "There is no test for a change in this figure.",
};

interface ChangeProps {
  name: string;
  current: Measured | undefined;
  baseline: Measured | null | undefined;
  /** How many rows are judged together. */
  among?: number;
}

export function Change({ name, current, baseline, among }: ChangeProps) {
  if (current?.metric.value == null || baseline?.metric.value == null)
    return (
      <span className="text-muted" title="There is no baseline to hold this against.">
        —
      </span>
    );
  const [now, before] = [current.metric.value, baseline.metric.value];
  const verdict = judgeChange(name, current, baseline, among);
  const colour = VERDICT_COLOURS[verdict];
  return (
    <span
      className={`whitespace-nowrap ${colour ? `font-medium ${colour}` : "text-muted"}`}
      title={`The baseline is ${styleOf(name).format(before)}. ${VERDICT_MEANINGS[verdict]}`}
    >
      {formatChange(name, now - before, { like: before })} {colour && verdict}
    </span>
  );
}

/** A value, which is a dash with its reason on hover when it is undefined. */
export function Value({ name, metric }: { name: string; metric: Metric }) {
  return <span title={metricDetail(name, metric)}>{metricText(name, metric)}</span>;
}

export function SegmentName({ segment }: { segment: string }) {
  const [name, value] = splitSegment(segment);
  return (
    <span className="inline-block max-w-64 truncate align-top" title={segment}>
      <span className="text-muted">{name}:</span> <span className="font-medium">{value}</span>
    </span>
  );
}

const STATUSES = {
  firing: ["Alert", "text-bad", "rotate-45 bg-alert", "A rule is firing."],
  resolved: ["Resolved", "text-muted", "rotate-45 border border-muted", "The alert has ended."],
  stale: ["Stale", "text-ink", "border border-ink", "Predictions have stopped coming."],
  unlabelled: ["No labels", "text-muted", "rounded-full border border-muted", "Predictions are coming, but no labels."],
  learning: [
    "Learning",
    "text-muted",
    "rounded-full bg-muted",
    "Alerts start after 200 labels, with 10 of each class.",
  ],
  ok: ["Healthy", "text-good", "rounded-full bg-good", "No drop from the baseline."],
} as const;

export function Status({ status }: { status: ModelInfo["status"] | "resolved" }) {
  const [word, colour, shape, meaning] = STATUSES[status];
  return (
    <span className={`inline-flex items-center gap-2 font-medium whitespace-nowrap ${colour}`} title={meaning}>
      <span className={`size-2 ${shape}`} />
      {word}
    </span>
  );
}

const ENDING_KEPT = 8;

/** A name that is cut in the middle where it does not fit, as the names of versions often differ only at the end. */
export function LongName({ name }: { name: string }) {
  const letters = [...name];
  const cut = letters.length > 2 * ENDING_KEPT ? -ENDING_KEPT : letters.length;
  return (
    <span className="inline-flex min-w-0 whitespace-pre" title={name}>
      <span className="overflow-hidden text-ellipsis">{letters.slice(0, cut).join("")}</span>
      {letters.slice(cut).join("")}
    </span>
  );
}

export function VersionName({ version, colour, shadow }: { version: string; colour: string; shadow?: boolean }) {
  return (
    <span className="inline-flex max-w-56 items-center gap-1.5 align-top">
      <span className="h-0.75 w-3 shrink-0 rounded-full" style={{ background: colour }} />
      <LongName name={version} />
      {shadow && <span className="text-muted">(shadow)</span>}
    </span>
  );
}
