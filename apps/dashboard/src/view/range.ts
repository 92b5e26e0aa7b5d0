import { DAY, MINUTE, type ModelInfo } from "@rocwatch/api";
import { formatTime } from "../format/numbers.ts";
import { finestAt, type Range } from "./view.ts";

/** A range that grows by less than this share, or by under two minutes, is left as it was asked for. */
const NOTABLE_GROWTH = 0.05;

/** The server reads whole buckets, and old ones are an hour or a day long. `note` says so where that widens the range. */
export function keptRange(asked: Range, { detail }: ModelInfo): { range: Range; note?: string } {
  const [first, last] = [finestAt(asked.from, detail), finestAt(asked.to, detail)];
  const range = { from: Math.floor(asked.from / first) * first, to: Math.ceil(asked.to / last) * last };
  const growth = asked.from - range.from + range.to - asked.to;
  if (growth < Math.max(2 * MINUTE, NOTABLE_GROWTH * (asked.to - asked.from))) return { range: asked };
  const unit = first === DAY ? "day" : "hour";
  const note = `Data this old is kept by the ${unit}, so this page shows ${formatTime(range.from)} to ${formatTime(range.to)} UTC, which is more than the range that was chosen.`;
  return { range, note };
}
