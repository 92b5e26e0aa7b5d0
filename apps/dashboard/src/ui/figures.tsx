import { type BaselineInfo, type Metric, type ModelInfo, splitSegment } from "@rocwatch/api";
import { formatCount, formatExact } from "../shape/format.ts";
import { describeChange, notableChange, REASONS, styleOf } from "../shape/metrics.ts";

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

const VERDICT_COLOURS = { worse: "font-medium text-bad", better: "font-medium text-good", level: "text-muted" };

interface ChangeProps {
  name: string;
  metric: Metric;
  /** A drop rule's own baseline says how large a change matters. */
  baseline?: Metric | BaselineInfo | null;
}

export function Change({ name, metric, baseline }: ChangeProps) {
  if (metric.value === null || baseline?.value == null)
    return (
      <span className="text-muted" title="There is no baseline to hold this against.">
        —
      </span>
    );
  const notable =
    "limit" in baseline ? Math.abs(baseline.limit - baseline.value) : notableChange(name, metric, baseline);
  const { text, verdict } = describeChange(name, metric.value, baseline.value, notable);
  return (
    <span
      className={`whitespace-nowrap ${VERDICT_COLOURS[verdict]}`}
      title={`The baseline is ${styleOf(name).format(baseline.value)}`}
    >
      {text} {verdict !== "level" && verdict}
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

export function VersionName({ version, colour, shadow }: { version: string; colour: string; shadow?: boolean }) {
  return (
    <span className="inline-flex max-w-56 items-center gap-1.5 align-top">
      <span className="h-0.75 w-3 shrink-0 rounded-full" style={{ background: colour }} />
      <span className="truncate" title={version}>
        {version}
      </span>
      {shadow && <span className="text-muted">(shadow)</span>}
    </span>
  );
}
