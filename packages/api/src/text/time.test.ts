import { expect, test } from "vitest";
import { DAY, HOUR, readDuration, readTime, writeDuration } from "../index.ts";

const now = Date.UTC(2026, 2, 10);

test.each([
  ["now", now],
  ["now-24h", now - DAY],
  ["now-2w", now - 14 * DAY],
  ["2026-03-09", now - DAY],
  [String(now / 1000), now],
  ["now-", undefined],
  ["now-1y", undefined],
  ["yesterday", undefined],
  ["1e300", undefined],
])("the time %s", (text, want) => {
  expect(readTime(text, now)).toBe(want);
});

test("durations are written the shortest way", () => {
  expect(["90m", "120m", "48h"].map((text) => writeDuration(readDuration(text)))).toEqual(["90m", "2h", "2d"]);
  expect(readDuration("6h")).toBe(6 * HOUR);
});
