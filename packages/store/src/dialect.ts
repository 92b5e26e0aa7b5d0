import type { ColumnDefinitionBuilder, Kysely, RawBuilder } from "kysely";
import type { Schema } from "./schema.ts";

/** `if-free` is `exclusive` without waiting. It can upgrade a `shared` lock that the same transaction holds. */
export type LockMode = "shared" | "exclusive" | "if-free";

/** All that differs between databases. The tables' queries are written once, against this. */
export interface Dialect {
  name: "sqlite" | "postgres";
  /** The type of a column of bytes. */
  bytes: "blob" | "bytea";
  /** The type of a 64-bit integer column. */
  integer: "integer" | "bigint";
  /** Makes an integer primary key count upwards and never reuse a value. */
  serial(column: ColumnDefinitionBuilder): ColumnDefinitionBuilder;
  /** A subquery for `in`, which binds a list of any length as one parameter. */
  list<T extends string | number>(values: readonly T[]): RawBuilder<T>;
  /** A query that yields these rows, as the columns c0, c1 and so on. It binds a fixed number of parameters. */
  rows(
    types: readonly ("text" | "integer")[],
    rows: readonly (readonly (string | number | null)[])[],
  ): RawBuilder<unknown>;
  /** Holds these numbered locks, taken in this order, until the transaction ends. Returns whether it got them. */
  lock(db: Kysely<Schema>, keys: readonly number[], mode: LockMode): Promise<boolean>;
  /** The join rows of those ids that have one, locked in this order until the transaction ends. */
  lockJoins(db: Kysely<Schema>, modelId: number, ids: readonly string[]): Promise<StoredJoin[]>;
}

export interface StoredJoin {
  seq: number;
  id: string;
  body: string;
}

/** What a group of queries needs: the transaction that it runs in. */
export interface Connection {
  db: Kysely<Schema>;
  dialect: Dialect;
}
