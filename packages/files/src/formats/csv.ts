import Papa from "papaparse";
import { InputError } from "../input-error.ts";
import { findHeader, tidyCell } from "./header.ts";
import { type Blocks, type FormatContext, MAX_ROW_LENGTH, type Row } from "./table.ts";

const TOTALS = /^(grand )?totals?:?$/i;
const isBlank = (cell: string): boolean => cell.trim() === "";

/** `start` is enough of the text to hold the header, and `chunks` are all of it. */
export async function* readCsv(start: string, chunks: AsyncIterable<string>, context: FormatContext): Blocks {
  const { name, warn } = context;
  const { separator, columns, skipped } = findHeader(start, context.isWanted);
  if (separator === ";") context.onSemicolons();
  const parser = new Papa.Parser({ delimiter: separator, newline: "\n", fastMode: false });
  // The text above the header is not CSV, so a stray quote in it must not reach the parser.
  let toSkip = start.split("\n", skipped + 1).join("\n").length + 1;
  let line = skipped + 2;
  let rest = "";
  /** Held back, since the very last row may be a spreadsheet's totals. */
  let last: Row | undefined;

  function parse(text: string, isEnd: boolean): Row[] {
    const { data, errors, meta }: Papa.ParseResult<string[]> = parser.parse(text, 0, !isEnd);
    rest = text.slice(meta.cursor);
    const broken = new Set(errors.map((error) => error.row));
    const hasQuotes = text.includes('"');
    const rows = last ? [last] : [];
    for (let i = 0; i < data.length; i++) {
      const cells = data[i] ?? [];
      const row: Row = { line: line++, columns, cells: hasQuotes ? cells.map(tidyCell) : cells, fault: undefined };
      if (hasQuotes) for (const cell of cells) if (cell.includes("\n")) line += cell.split("\n").length - 1;
      if (isNotData(cells, columns)) continue;
      if (broken.size > 0 && broken.has(i))
        row.fault = 'a quote is not closed, or is followed by more text; inside quotes, write " as ""';
      else if (cells.length > columns.length && !cells.slice(columns.length).every(isBlank)) {
        row.fault = `the row has ${cells.length} cells and the header has ${columns.length}; a cell that holds the separator needs quotes`;
      }
      rows.push(row);
    }
    last = rows.pop();
    return rows;
  }

  for await (const chunk of chunks) {
    const text = rest + chunk.slice(toSkip);
    toSkip = Math.max(toSkip - chunk.length, 0);
    yield parse(text, false);
    if (rest.length > MAX_ROW_LENGTH)
      throw new InputError(`${name}:${line}: the row is longer than 16 MiB; is a quote not closed?`);
  }
  const rows = parse(rest, true);
  if (
    last &&
    TOTALS.test(String(last.cells[0]).trim()) &&
    last.cells.some((cell, i) => i > 0 && /\d/.test(String(cell)))
  ) {
    warn(`${name}:${last.line}: passed over a row of totals`);
  } else if (last) rows.push(last);
  yield rows;
}

/** An empty row, a Markdown code fence, or the header again where files were joined end to end. */
function isNotData(cells: string[], columns: readonly string[]): boolean {
  const first = cells[0]?.trim() ?? "";
  if (first === "" && cells.every(isBlank)) return true;
  if (cells.length === 1 && first === "```") return true;
  return first === columns[0] && cells.every((cell, i) => tidyCell(cell) === columns[i]);
}
