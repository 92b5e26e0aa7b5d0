import { defineConfig } from "@playwright/test";
import tests from "../playwright.config.ts";

// A run is mostly waiting for time-outs, so two share a machine well.
export default defineConfig({
  ...tests,
  testDir: ".",
  fullyParallel: true,
  // One wrong count is a fault, whatever a second run gives.
  retries: 0,
  workers: Number(process.env.ROCWATCH_TEST_WORKERS ?? 2),
  timeout: 420_000,
  expect: { timeout: 120_000 },
  reporter: [["list", { printSteps: true }]],
  outputDir: "../test-results/faults",
});
