import { asyncBufferFromFile, parquetMetadataAsync, parquetReadObjects, parquetSchema } from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { converterOf, forDecoder } from "./parquet-values.ts";
import type { Blocks, FormatContext } from "./table.ts";

const ROWS_PER_BLOCK = 5000;

/** Reads only the wanted columns, one row group at a time. */
export async function* readParquet(path: string, context: FormatContext): Blocks {
  const { isWanted, mayBeFeature, needsText, rowsNeeded } = context;
  const file = await asyncBufferFromFile(path);
  const written = await parquetMetadataAsync(file);
  const metadata = { ...written, schema: written.schema.map(forDecoder) };
  const { children } = parquetSchema(written);
  const columns = children.map(({ element }) => element.name);
  const wanted = children
    .filter(({ element }) => isWanted(element.name) || (needsText && element.converted_type === "UTF8"))
    .map(({ element }) => element.name);
  const rawColumns = new Set(wanted.length > 0 ? wanted : columns.slice(0, 1));
  const options = {
    file,
    metadata,
    compressors,
    utf8: false,
    columns: columns.filter((name) => rawColumns.has(name) || mayBeFeature(name)),
  };
  function cellReader(isRaw: boolean) {
    const readers = children.map((node) => {
      const { name } = node.element;
      return { name, convert: isRaw && !rawColumns.has(name) ? () => null : converterOf(node, isRaw) };
    });
    return (object: Record<string, unknown>) => readers.map(({ name, convert }) => convert(object[name]));
  }
  const [cellsOf, rawCellsOf] = [cellReader(false), cellReader(true)];

  let rowStart = 0;
  for (const group of metadata.row_groups) {
    const rowEnd = Math.min(rowStart + Number(group.num_rows), rowsNeeded ?? Number.POSITIVE_INFINITY);
    if (rowEnd === rowStart) continue;
    const objects = await parquetReadObjects({ ...options, rowStart, rowEnd });
    for (let first = 0; first < objects.length; first += ROWS_PER_BLOCK) {
      yield objects.slice(first, first + ROWS_PER_BLOCK).map((object, i) => ({
        line: rowStart + first + i + 1,
        columns,
        cells: cellsOf(object),
        error: undefined,
        rawCells: () => rawCellsOf(object),
      }));
    }
    rowStart = rowEnd;
  }
}
