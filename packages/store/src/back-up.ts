import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, open, rename, rm } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { sql } from "kysely";
import { StoreError } from "./errors.ts";
import { schemeOf, storeName } from "./location.ts";
import { connectSqlite } from "./sqlite.ts";

async function copy(file: string, target: string): Promise<void> {
  const { db } = connectSqlite(resolve(file));
  // The copy is renamed only once it is complete and synced, so the target is never a partial file.
  const partial = `${resolve(target)}.${randomUUID()}.partial`;
  try {
    await db.selectFrom("store_format").select("version").execute();
    await mkdir(dirname(partial), { recursive: true });
    await sql`vacuum into ${partial}`.execute(db);
    const written = await open(partial, "r+");
    await written.sync().finally(() => written.close());
    await rename(partial, target);
  } finally {
    await db.destroy();
    for (const left of [partial, `${partial}-journal`]) await rm(left, { force: true });
  }
}

/** Copies one snapshot of a SQLite store while others go on writing. It migrates nothing, so it can precede an upgrade. */
export async function backUp(location: string, target: string): Promise<void> {
  try {
    if (schemeOf(location)) throw new Error("only a SQLite store is copied; for PostgreSQL, use pg_dump");
    if (!existsSync(location)) throw new Error("there is no such store");
    if (existsSync(target)) throw new Error(`${target} exists already`);
    await copy(location, target);
  } catch (cause) {
    throw new StoreError("cannot-open", `cannot back up ${storeName(location)}: ${Object(cause).message}`, { cause });
  }
}
