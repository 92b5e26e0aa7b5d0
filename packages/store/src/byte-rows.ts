const ROWS_PER_INSERT = 50;

/** Splits rows for multi-row inserts. Rows that hold bytes cannot be passed through `Dialect.rows`. */
export function* chunks<T>(rows: readonly T[]): Generator<T[]> {
  for (let first = 0; first < rows.length; first += ROWS_PER_INSERT) yield rows.slice(first, first + ROWS_PER_INSERT);
}

/** libsql returns an ArrayBuffer. */
export const withBytes = <Row extends { body: Uint8Array }>(row: Row): Row => ({
  ...row,
  body: new Uint8Array(row.body),
});
