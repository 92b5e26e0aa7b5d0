import { expect, test } from "vitest";
import { totalLag } from "./backlog.ts";

const workers = (...lags) => lags.map(([group, lag]) => ({ group, lag }));

test("a group's lag counts once, and is unknown only if none of its workers knows it", () => {
  expect(totalLag(workers(["a", 5], ["a", 5], ["b", 2]))).toBe(7);
  expect(totalLag(workers(["a", 5], ["a", null]))).toBe(5);
  expect(totalLag(workers(["a", 5], ["b", null]))).toBeNull();
});
