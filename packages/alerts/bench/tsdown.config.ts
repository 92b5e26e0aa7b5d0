import { defineConfig } from "tsdown";

// Bundled as the product is: a test runner's module wrappers would slow the hot loops severalfold.
export default defineConfig({
  entry: ["false-alerts.ts", "false-feature-alerts.ts", "load.ts"],
  outDir: "../out",
  dts: false,
  shims: true,
  logLevel: "warn",
  deps: { alwaysBundle: [/^(?!libsql$)/], neverBundle: ["libsql", "pg-native"], onlyBundle: false },
});
