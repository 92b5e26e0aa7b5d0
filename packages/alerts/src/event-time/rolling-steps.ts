import { DAY, HOUR, MINUTE } from "@rocwatch/api";
import type { Summary } from "@rocwatch/metrics";
import { countBelow } from "@rocwatch/metrics/internal";
import { floorTo, RollingWindow, type Selection, type Span, type SummarySource } from "@rocwatch/monitor";

const STEPS = [DAY, 6 * HOUR, HOUR, 15 * MINUTE, 5 * MINUTE];
const STEPS_PER_WINDOW = 60;

export interface RollingStep {
  step: Span;
  window: Span;
  /** The window's summary, before any label policy. Call these in the order of the steps. */
  summary(): Summary;
}

/** The steps that these buckets fall in, each with the window that ends with it. A long window takes longer steps. */
export async function rollingSteps(
  history: SummarySource,
  selection: Selection,
  buckets: readonly Span[],
  length: number,
): Promise<RollingStep[]> {
  const size = STEPS.find((one) => one <= length / STEPS_PER_WINDOW) ?? MINUTE;
  const steps: Span[] = [];
  for (const { from, to } of buckets) {
    const last = steps.at(-1);
    if (last && floorTo(last.from, size) === floorTo(from, size)) last.to = to;
    else steps.push({ from, to });
  }
  const spans = steps.map((step) => ({ step, window: { from: history.tiers.floor(step.to - length), to: step.to } }));
  const edges = [...new Set(spans.flatMap(({ window }) => [window.from, window.to]))].sort((a, b) => a - b);
  const ranges = (await history.ranges(selection, edges)).filter((range) => range.predictions > 0);
  const starts = ranges.map((range) => range.from);
  const rolling = new RollingWindow(history.kind, ranges);
  return spans.map(({ step, window }) => ({
    step,
    window,
    summary: () => rolling.moveTo(countBelow(starts, window.from), countBelow(starts, window.to)),
  }));
}
