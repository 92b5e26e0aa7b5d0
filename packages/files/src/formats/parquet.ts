import { asyncBufferFromFile, parquetMetadataAsync, parquetReadObjects, parquetSchema } from "hyparquet";
import { compressors } from "hyparquet-compressors";
import type { Blocks, FormatContext } from "./table.ts";

const ROWS_PER_BLOCK = 5000;

/** As the text formats would hold it: long integers as digits, NaN as nothing, and a time without a zone if it has none. */
function toCell(value: unknown, isZoneless: boolean): unknown {
  if (typeof value === "bigint") return String(value);
  if (value instanceof Date) return isZoneless ? value.toJSON()?.slice(0, -1) : value.toJSON();
  if (typeof value === "object" && value !== null && !Array.isArray(value)) {
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, toCell(inner, false)]));
  }
  return value === undefined || Number.isNaN(value) ? null : value;
}

/** Reads only the wanted columns, one row group at a time. */
export async function* readParquet(path: string, { isWanted }: FormatContext): Blocks {
  const file = await asyncBufferFromFile(path);
  const metadata = await parquetMetadataAsync(file);
  const elements = parquetSchema(metadata).children.map(({ element }) => element);
  const columns = elements.map(({ name }) => name);
  const zoneless = elements.map(
    ({ logical_type: type }) => type?.type === "DATE" || (type?.type === "TIMESTAMP" && !type.isAdjustedToUTC),
  );
  const wanted = columns.some(isWanted) ? columns.filter(isWanted) : columns.slice(0, 1);

  let rowStart = 0;
  for (const group of metadata.row_groups) {
    const rowEnd = rowStart + Number(group.num_rows);
    const objects = await parquetReadObjects({ file, metadata, compressors, columns: wanted, rowStart, rowEnd });
    for (let first = 0; first < objects.length; first += ROWS_PER_BLOCK) {
      yield objects.slice(first, first + ROWS_PER_BLOCK).map((object, i) => ({
        line: rowStart + first + i + 1,
        columns,
        cells: columns.map((name, column) => toCell(object[name], zoneless[column] ?? false)),
        fault: undefined,
      }));
    }
    rowStart = rowEnd;
  }
}
