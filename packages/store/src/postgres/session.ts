import type { CompiledQuery, DatabaseConnection, QueryResult } from "kysely";
import type pg from "pg";
import { StoreError } from "../errors.ts";
import { isQueryError, LOCK_TIMEOUT, toStoreError } from "./errors.ts";

/** A writer that is idle for this long is taken to be frozen, and loses its transaction and its locks. */
const FROZEN_AFTER = `'${Number(process.env.ROCWATCH_TEST_FROZEN_WRITER_MS ?? 10_000)}ms'`;
const WRITER = "'rocwatch writer'";

// `set local`, unlike a connection's options, also works through a pooler.
const BEGIN_WRITE = `begin isolation level read committed;
  set local application_name = ${WRITER};
  set local idle_in_transaction_session_timeout = ${FROZEN_AFTER};
  set local lock_timeout = '3s';
  set local jit = off`;
const BEGIN_READ = `begin isolation level repeatable read read only;
  set local idle_in_transaction_session_timeout = '10min';
  set local jit = off`;

/** The server's own time-out covers only the gaps between statements, and not a writer that froze in the middle of one. */
const END_FROZEN_WRITERS = `rollback; select pg_terminate_backend(pid) from pg_stat_activity
  where datname = current_database() and usename = current_user and application_name = ${WRITER}
  and wait_event_type = 'Client' and state_change < now() - interval ${FROZEN_AFTER}`;

/** Makes a parameter that SQLite accepts valid here too. PostgreSQL's text cannot hold NUL, and all our numbers go in 64-bit integer columns. */
function bindable(value: unknown): unknown {
  if (typeof value === "string") return value.replaceAll("\0", "\uFFFD");
  if (Array.isArray(value)) return value.map(bindable);
  if (typeof value !== "number") return value;
  return Math.min(Math.max(Math.ceil(value), Number.MIN_SAFE_INTEGER), Number.MAX_SAFE_INTEGER);
}

/** One connection, for one transaction. */
export class Session implements DatabaseConnection {
  readonly #client: pg.PoolClient;
  #isWriting = false;
  #isBroken = false;
  #wasBlocked = false;

  constructor(client: pg.PoolClient) {
    this.#client = client;
  }

  async begin(isWriting: boolean): Promise<void> {
    this.#isWriting = isWriting;
    await this.#send(isWriting ? BEGIN_WRITE : BEGIN_READ);
  }

  async executeQuery<R>({ sql, parameters }: CompiledQuery): Promise<QueryResult<R>> {
    const { rows, rowCount } = await this.#send(sql, parameters.map(bindable));
    return { rows, numAffectedRows: BigInt(rowCount ?? 0) };
  }

  streamQuery(): never {
    throw new Error("the store does not stream");
  }

  async commit(): Promise<void> {
    await this.#send("commit").catch((cause) => {
      if (!this.#isWriting || !this.#isBroken) throw cause;
      throw new StoreError("uncertain", "the connection to PostgreSQL was lost during a commit", { cause });
    });
  }

  /** The error that led here is the one to report. A broken connection is closed instead, to the same effect. */
  async rollback(): Promise<void> {
    if (!this.#isBroken) await this.#send(this.#wasBlocked ? END_FROZEN_WRITERS : "rollback").catch(() => {});
  }

  release(): void {
    this.#client.release(this.#isBroken);
  }

  #send(text: string, values?: unknown[]): Promise<pg.QueryResult> {
    return this.#client.query(text, values).catch((error) => {
      if (isQueryError(error)) this.#wasBlocked = error.code === LOCK_TIMEOUT;
      else this.#isBroken = true;
      throw toStoreError(error);
    });
  }
}
