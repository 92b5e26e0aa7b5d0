import { execFileSync } from "node:child_process";
import { missingForKafka, startBroker } from "@rocwatch/local-kafka";
import { missingForPostgres, sharedPostgres, startPostgres } from "@rocwatch/local-postgres";
import which from "which";
import { test as base, service } from "../support/kafka.ts";

export const missing =
  missingForKafka() ??
  missingForPostgres() ??
  (which.sync("prlimit", { nothrow: true }) ? undefined : "the full-disk fault needs Linux's prlimit (util-linux)");

/** Makes a process's writes to files fail as on a full disk, which is not touched. `unlimited` ends that. */
export function limitFileSize(pid, bytes, owner = undefined) {
  execFileSync("prlimit", ["--pid", String(pid), `--fsize=${bytes}:`], { stdio: "pipe", ...owner });
}

const destroy = (server) => server.destroy();

/** The private servers are for tests that stop them. */
export const test = base.extend({
  postgres: service(sharedPostgres, (server) => server.release()),
  privateBroker: service(startBroker, destroy),
  privatePostgres: service(startPostgres, destroy),
});
