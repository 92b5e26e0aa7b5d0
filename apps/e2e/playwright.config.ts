import { defineConfig } from "@playwright/test";
import { LAUNCH } from "./support/browser.ts";

export default defineConfig({
  testDir: "specs",
  outputDir: "test-results/specs",
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 60_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: { launchOptions: LAUNCH, viewport: { width: 1280, height: 1100 }, screenshot: "only-on-failure" },
});
