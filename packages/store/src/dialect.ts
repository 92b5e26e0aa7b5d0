import type { ColumnDefinitionBuilder, Expression, Kysely, RawBuilder } from "kysely";
import type { Schema } from "./schema.ts";

/** All that differs between databases. The tables' queries are written once, against this. */
export interface Dialect {
  /** The type of a column of bytes. */
  bytes: "blob" | "bytea";
  /** The type of a 64-bit integer column. */
  integer: "integer" | "bigint";
  /** Makes an integer primary key count upwards and never reuse a value. */
  serial(column: ColumnDefinitionBuilder): ColumnDefinitionBuilder;
  /** A subquery for `in`, which binds a list of any length as one parameter. */
  list<T extends string | number>(values: readonly T[]): RawBuilder<T>;
  /** A query that yields these rows, for `insert … select`. It binds a fixed number of parameters. */
  rows(
    types: readonly ("text" | "integer")[],
    rows: readonly (readonly (string | number | null)[])[],
  ): Expression<unknown>;
  /** Keeps other writers off these ids' join rows until the transaction ends, whether or not they exist yet. */
  lock(db: Kysely<Schema>, modelId: number, ids: readonly string[]): Promise<void>;
}

/** What a group of queries needs: the transaction that it runs in. */
export interface Connection {
  db: Kysely<Schema>;
  dialect: Dialect;
}
