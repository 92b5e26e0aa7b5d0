import { InputError } from "../input-error.ts";
import { RecordSplitter } from "./csv-records.ts";
import { findHeader, tidyCell } from "./header.ts";
import { type Blocks, type FormatContext, MAX_ROW_LENGTH, type Row } from "./table.ts";

const TOTALS = /^(grand )?totals?:?$/i;
const isBlank = (cell: string): boolean => cell.trim() === "";

/** `start` is enough of the text to hold the header, and `chunks` are all of it. */
export async function* readCsv(start: string, chunks: AsyncIterable<string>, context: FormatContext): Blocks {
  const { name, warn } = context;
  const { separator, columns, skipped } = findHeader(start, context.isWanted);
  if (separator === ";") context.onSemicolons();
  const splitter = new RecordSplitter(separator, columns.length);
  // The text above the header is not CSV, so a stray quote in it must not reach the parser.
  let toSkip = start.split("\n", skipped + 1).join("\n").length + 1;
  let line = skipped + 2;
  let rest = "";
  let hasWarned = false;
  /** Held back, since the very last row may be a spreadsheet's totals. */
  let last: Row | undefined;

  function countLines(cells: string[], first: number): void {
    const text = cells.join(separator);
    line += text.split("\n").length - 1;
    if (hasWarned || !splitter.looksLikeRows(text)) return;
    hasWarned = true;
    warn(
      `${name}:${first}: quotes make one row of lines ${first} to ${line - 1}, though each looks like a row; is a quote there by mistake?`,
    );
  }

  function parse(text: string, isEnd: boolean): Row[] {
    const end = text.lastIndexOf("\n") + 1;
    const {
      records,
      malformed,
      rest: open,
    } = splitter.split(text.slice(0, end), isEnd ? 0 : MAX_ROW_LENGTH - (text.length - end));
    rest = open + text.slice(end);
    const hasQuotes = text.includes('"');
    const rows = last ? [last] : [];
    for (let i = 0; i < records.length; i++) {
      const cells = records[i] ?? [];
      const row: Row = { line: line++, columns, cells: hasQuotes ? cells.map(tidyCell) : cells, error: undefined };
      if (hasQuotes && cells.some((cell) => cell.includes("\n"))) countLines(cells, row.line);
      if (isNotData(cells, columns)) continue;
      if (malformed.size > 0 && malformed.has(i))
        row.error = 'a quote is not closed, or is followed by more text; inside quotes, write " as ""';
      else if (cells.length > columns.length && !cells.slice(columns.length).every(isBlank)) {
        row.error = `the row has ${cells.length} cells and the header has ${columns.length}; a cell that holds the separator needs quotes`;
      }
      rows.push(row);
    }
    last = rows.pop();
    return rows;
  }

  let retryAt = 0;
  for await (const chunk of chunks) {
    rest += chunk.slice(toSkip);
    toSkip = Math.max(toSkip - chunk.length, 0);
    // A long row is tried again only when it has doubled, which keeps the time linear.
    if (rest.length < retryAt) continue;
    yield parse(rest, false);
    if (rest.length > MAX_ROW_LENGTH)
      throw new InputError(`${name}:${line}: the row is longer than 16 MiB; is a quote not closed?`);
    retryAt = Math.min(2 * rest.length, MAX_ROW_LENGTH + 1);
  }
  const rows = parse(`${rest}\n`, true);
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
