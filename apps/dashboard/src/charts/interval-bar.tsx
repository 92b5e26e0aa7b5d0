import type { Metric } from "@rocwatch/api";

interface Props {
  metric: Metric;
  domain: [number, number];
  /** A reference value, drawn as a tick. */
  mark?: number | null;
  colour?: string;
  className?: string;
}

/** The smallest range that contains these metrics and their intervals. */
export function domainAround(metrics: (Metric | undefined)[]): [number, number] {
  const ends = metrics.flatMap((one) => (one?.value == null ? [] : [one.low ?? one.value, one.high ?? one.value]));
  return [Math.min(...ends), Math.max(...ends)];
}

/**
 * Draws a value and its interval on a scale that other rows share. It is decorative: the numbers are shown beside it.
 */
export function IntervalBar({
  metric,
  domain: [from, to],
  mark,
  colour = "var(--ink)",
  className = "h-4 w-full min-w-24",
}: Props) {
  if (metric.value === null) return null;
  const at = (value: number): string =>
    `${3 + 94 * Math.min(Math.max(from < to ? (value - from) / (to - from) : 0.5, 0), 1)}%`;
  const { value, low = value, high = value } = metric;
  const middle = { y1: "50%", y2: "50%" };
  return (
    <svg aria-hidden="true" className={className}>
      <line {...middle} x1="0" x2="100%" stroke="var(--line)" />
      {mark != null && (
        <line x1={at(mark)} x2={at(mark)} y1="0" y2="100%" stroke="var(--reference)" strokeWidth="1.5" />
      )}
      <line
        {...middle}
        x1={at(low)}
        x2={at(high)}
        stroke={colour}
        strokeOpacity="0.35"
        strokeWidth="6"
        strokeLinecap="round"
      />
      <circle cx={at(value)} cy="50%" r="3.5" fill={colour} />
    </svg>
  );
}
