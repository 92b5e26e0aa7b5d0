import { defineConfig } from "tsdown";

// Everything is bundled but the native modules, which the root package lists as its only dependencies.
export default defineConfig({
  entry: ["src/cli.ts", "src/threads/ingest-thread.ts", "src/threads/maintenance-thread.ts"],
  platform: "node",
  target: "node20",
  dts: false,
  shims: true,
  outputOptions: { entryFileNames: (chunk) => `${chunk.name.replace("threads/", "")}.mjs` },
  deps: { neverBundle: ["libsql", "lz4-napi", "snappy", "pg-native"], onlyBundle: false },
  copy: [{ from: "../dashboard/out", to: "dist", rename: "dashboard" }],
});
