import { execFileSync } from "node:child_process";
import { missingForKafka, startBroker } from "@rocwatch/local-kafka";
import { missingForPostgres, startPostgres } from "@rocwatch/local-postgres";
import which from "which";
import { test as base } from "../support/product.ts";

export const missing =
  missingForKafka() ??
  missingForPostgres() ??
  (which.sync("prlimit", { nothrow: true }) ? undefined : "the full-disk fault needs Linux's prlimit (util-linux)");

/** Makes a process's writes to files fail as on a full disk, which is not touched. `unlimited` ends that. */
export function limitFileSize(pid, bytes, owner = undefined) {
  execFileSync("prlimit", ["--pid", String(pid), `--fsize=${bytes}:`], { stdio: "pipe", ...owner });
}

const service = (start) => [
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
  async ({}, use) => {
    const started = await start();
    await use(started);
    await started.destroy();
  },
  { scope: "worker", timeout: 300_000 },
];

export const test = base.extend({ broker: service(startBroker), postgres: service(startPostgres) });
