import type { CompareResponse } from "@rocwatch/api";
import { scaleLinear } from "d3-scale";

/** As a multiple of the width of the latest interval. */
const WIDEST_SHOWN = 4;

export interface ProgressRow {
  time: number;
  n: number;
  value: number;
  band: [low: number, high: number];
}

/** The looks at which there were enough labels for an interval. */
export function progressRows({ progress = [] }: Pick<CompareResponse, "progress">): ProgressRow[] {
  return progress.flatMap(({ time, n, difference, isEnough }): ProgressRow[] => {
    if (!isEnough || difference.value === null || difference.low === undefined || difference.high === undefined)
      return [];
    return [{ time: Date.parse(time), n, value: difference.value, band: [difference.low, difference.high] }];
  });
}

/** Always shows zero. The first intervals are far wider than the rest, so they may run off the chart. */
export function progressAxis(rows: ProgressRow[]): { domain: [number, number]; ticks: number[] } {
  const widths = rows.map(({ band: [low, high] }) => high - low);
  const widest = WIDEST_SHOWN * (widths.at(-1) ?? 0);
  const shown = [0, ...rows.flatMap(({ band }, i) => ((widths[i] ?? 0) <= widest ? band : []))];
  const scale = scaleLinear([Math.min(...shown), Math.max(...shown)], [0, 1]).nice(5);
  const [low = 0, high = 0] = scale.domain();
  return { domain: [low, high], ticks: scale.ticks(5) };
}
