import { expect } from "@playwright/test";
import { test } from "../support/product.ts";
import { traffic } from "../support/traffic.ts";

const MINUTES = 37 * 1440;
const ROUNDS = 3;

test("a backtest of 37 days at 20 labels a minute", ({ rocwatch }) => {
  const from = Date.UTC(2026, 0, 1);
  const events = traffic({ seed: 1, from, to: from + MINUTES * 60_000, length: 20 * MINUTES, gap: 1.5 });
  rocwatch.write(
    "month.csv",
    `time,score,label\n${events.map(({ time, score, label }) => `${time},${score},${label}\n`).join("")}`,
  );
  function seconds(command) {
    const times = Array.from({ length: ROUNDS }, () => {
      const startedAt = performance.now();
      expect(rocwatch.run([command, "month.csv"]).status).toBe(0);
      return (performance.now() - startedAt) / 1000;
    });
    return times.sort((a, b) => a - b)[ROUNDS >> 1];
  }
  const [backtest, evaluation] = [seconds("backtest"), seconds("eval")];
  console.log(
    `backtest: ${backtest.toFixed(1)} s (target: 20 s), ${(backtest / evaluation).toFixed(1)} times eval of the same file.`,
  );
});
