import { existsSync, readdirSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import which from "which";

/** Debian keeps each version's programs here, off the PATH. */
const DEBIAN = "/usr/lib/postgresql";

/** The folder of `initdb` and `postgres`. */
export function programFolder(): string | undefined {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
  const path = [...versions.map((version) => join(DEBIAN, version, "bin")), process.env.PATH].join(":");
  const initdb = which.sync("initdb", { path, nothrow: true });
  return initdb ? dirname(realpathSync(initdb)) : undefined;
}

/** What must be installed before a server can start, and how to get it. Undefined when nothing is missing. */
export function missingForPostgres(): string | undefined {
  if (programFolder()) return undefined;
  return "a local PostgreSQL needs its server programs (apt-get install postgresql, or brew install postgresql)";
}
