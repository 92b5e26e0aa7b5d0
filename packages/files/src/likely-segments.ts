import { statSync } from "node:fs";
import { readInstant, readNumber } from "@rocwatch/events";
import type { Row } from "./formats/table.ts";
import { columnsOf, firstRows, type ReadOptions, type Source } from "./sources.ts";

const ROWS_SAMPLED = 2000;
const MAX_VALUES = 300;
const MAX_VALUE_LENGTH = 60;
/** In fewer rows than this, even a segment's values need not repeat. */
const FEW_ROWS = 10;

const isScalar = (cell: unknown): boolean =>
  typeof cell === "boolean" ||
  (typeof cell === "string" &&
    cell.length <= MAX_VALUE_LENGTH &&
    /\p{L}/u.test(cell) &&
    readNumber(cell) === undefined &&
    readInstant(cell) === undefined);

/** The columns that are not read and hold short words that repeat, such as a country or a plan. */
export async function likelySegments(source: Source, surveyed: Row[], options: ReadOptions): Promise<string[]> {
  const path = source.parts?.[0] ?? source.path;
  // Parquet's other columns have not been read yet. A pipe cannot be read again, but is never Parquet.
  const isFile = path !== "-" && statSync(path).isFile();
  const rows = isFile ? await firstRows(path, ROWS_SAMPLED, { ...options, needsText: true }) : surveyed;
  const cellsOf = new Map(columnsOf(rows).map((column) => [column, [] as unknown[]]));
  for (const { columns, cells } of rows.slice(0, ROWS_SAMPLED)) {
    for (const [i, column] of columns.entries()) if ((cells[i] ?? "") !== "") cellsOf.get(column)?.push(cells[i]);
  }
  const { mapping } = options;
  return [...cellsOf].flatMap(([column, cells]) => {
    if (column === "" || cells.length === 0 || mapping.isWanted(column) || mapping.features.mayHold(column)) return [];
    const values = [...new Set(cells)];
    const repeats = values.length <= (cells.length < FEW_ROWS ? cells.length : Math.min(MAX_VALUES, cells.length / 2));
    return repeats && values.filter(isScalar).length > values.length / 2 ? column : [];
  });
}
