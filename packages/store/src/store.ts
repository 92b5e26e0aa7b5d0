import { resolve } from "node:path";
import type { Connection } from "./dialect.ts";
import { StoreError } from "./errors.ts";
import { migrate } from "./migrate.ts";
import { connectSqlite } from "./sqlite.ts";
import { alerts } from "./tables/alerts.ts";
import { changes } from "./tables/changes.ts";
import { joins } from "./tables/joins.ts";
import { models } from "./tables/models.ts";
import { offsets } from "./tables/offsets.ts";
import { outbox } from "./tables/outbox.ts";
import { predictions } from "./tables/predictions.ts";
import { rejects } from "./tables/rejects.ts";
import { ruleStates } from "./tables/rule-states.ts";
import { summaries } from "./tables/summaries.ts";
import { terms } from "./tables/terms.ts";
import { versions } from "./tables/versions.ts";
import { workers } from "./tables/workers.ts";

function tables(connection: Connection) {
  return {
    models: models(connection),
    versions: versions(connection),
    terms: terms(connection),
    joins: joins(connection),
    predictions: predictions(connection),
    changes: changes(connection),
    summaries: summaries(connection),
    rejects: rejects(connection),
    offsets: offsets(connection),
    workers: workers(connection),
    ruleStates: ruleStates(connection),
    alerts: alerts(connection),
    outbox: outbox(connection),
  };
}

export type Tables = ReturnType<typeof tables>;

/** Every access is a transaction. They must not be nested. Several threads or processes may each open the store. */
export interface Store {
  /** Sees one snapshot. */
  read<T>(work: (tables: Tables) => Promise<T>): Promise<T>;
  /** Durable when it resolves, and undone if `work` throws. */
  write<T>(work: (tables: Tables) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

async function open({ db, dialect }: Connection): Promise<Store> {
  try {
    await db.transaction().execute((transaction) => migrate({ db: transaction, dialect }));
  } catch (error) {
    await db.destroy();
    throw error;
  }
  const snapshot = db.transaction().setAccessMode("read only").setIsolationLevel("repeatable read");
  return {
    read: (work) => snapshot.execute((transaction) => work(tables({ db: transaction, dialect }))),
    write: (work) => db.transaction().execute((transaction) => work(tables({ db: transaction, dialect }))),
    close: () => db.destroy(),
  };
}

/** Opens a SQLite file, creating or migrating it as needed. */
export async function openStore(location: string): Promise<Store> {
  // Only the scheme is repeated, as the rest may hold a password.
  const [scheme] = /^\w+:\/\//.exec(location) ?? [];
  if (scheme)
    throw new StoreError("cannot-open", `the store must be the path of a SQLite file, got a ${scheme} address`);
  try {
    return await open(connectSqlite(resolve(location)));
  } catch (cause) {
    if (!(cause instanceof Error)) throw cause;
    const code = cause instanceof StoreError ? cause.code : "cannot-open";
    throw new StoreError(code, `cannot open the store ${location}: ${cause.message}`, { cause });
  }
}
