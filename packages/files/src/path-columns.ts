import { follow, joinId } from "@rocwatch/events";
import type { Blocks, Row } from "./formats/table.ts";

/** The columns that `out.p` or `request+sku` would be read from. */
export const rootsOf = (expression: string): string[] =>
  expression.split("+").flatMap((path) => [path, path.split(".")[0] ?? path]);

/** As in `sources`: a dotted path, or several with a plus between, which make an id. Undefined when one is missing. */
function evaluate(record: object, expression: string): unknown {
  const found = expression.split("+").map((path) => follow(record, path));
  const values = found.flatMap((one) => (one.kind === "found" ? [one.value] : []));
  if (values.length < found.length) return undefined;
  return values.length === 1
    ? values[0]
    : (joinId(values.map((value) => (typeof value === "string" ? value.trim() : value))) ?? values);
}

/** Gives each row a column for every expression that it can answer, unless a column has that very name. */
export async function* withPathColumns(blocks: Blocks, expressions: readonly string[]): Blocks {
  const widened = new WeakMap<readonly string[], Map<string, string[]>>();
  function widen(row: Row): Row {
    const record = Object.fromEntries(row.columns.map((name, i) => [name, row.cells[i]]));
    const added = expressions
      .filter((expression) => !row.columns.includes(expression))
      .map((expression) => ({ expression, value: evaluate(record, expression) }))
      .filter(({ value }) => value !== undefined);
    const names = added.map(({ expression }) => expression);
    const shapes = widened.get(row.columns) ?? new Map<string, string[]>();
    const columns = shapes.get(names.join()) ?? [...row.columns, ...names];
    widened.set(row.columns, shapes.set(names.join(), columns));
    const cells = [...row.columns.map((_, i) => row.cells[i]), ...added.map(({ value }) => value)];
    const { rawCells } = row;
    return { ...row, columns, cells, rawCells: rawCells && (() => widen({ ...row, cells: rawCells() }).cells) };
  }
  for await (const rows of blocks) yield expressions.length > 0 ? rows.map(widen) : rows;
}
