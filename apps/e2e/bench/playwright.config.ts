import { defineConfig } from "@playwright/test";
import tests from "../playwright.config.ts";

export default defineConfig({
  ...tests,
  testDir: ".",
  testMatch: "*.bench.ts",
  // A benchmark needs the machine to itself.
  workers: 1,
  timeout: 1_800_000,
  outputDir: "../test-results",
});
