import { spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { test } from "../support/product.ts";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

test("the layer rule passes an import that points down, and fails one that points up", ({ rocwatch: scratch }) => {
  function cruise(from, to) {
    const files = {
      [from]: `import type { A } from "../../${to}/src/index.ts"; export type B = A;`,
      [to]: "export type A = 1;",
    };
    for (const [name, source] of Object.entries(files)) {
      const path = `packages/${name}/src/index.ts`;
      mkdirSync(dirname(join(scratch.folder, path)), { recursive: true });
      scratch.write(path, source);
    }
    const args = ["--config", join(ROOT, ".dependency-cruiser.mjs"), "packages"];
    return spawnSync(join(ROOT, "node_modules/.bin/depcruise"), args, { cwd: scratch.folder, encoding: "utf8" });
  }
  expect(cruise("alerts", "monitor").status).toBe(0);
  expect(cruise("monitor", "alerts")).toMatchObject({ status: 1, stdout: expect.stringContaining("layer-of-monitor") });
});
