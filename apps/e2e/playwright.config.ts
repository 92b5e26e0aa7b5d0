import { defineConfig } from "@playwright/test";
import { LAUNCH } from "./support/browser.ts";

export default defineConfig({
  testDir: "specs",
  workers: 2,
  // These catch a hang, not slowness: on two busy cores the demo alone can take over a minute to load.
  timeout: 360_000,
  expect: { timeout: 150_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: { launchOptions: LAUNCH, viewport: { width: 1280, height: 1100 }, screenshot: "only-on-failure" },
});
