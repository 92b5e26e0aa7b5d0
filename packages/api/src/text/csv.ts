import Papa from "papaparse";

export type CsvRow = (string | number | boolean | null | undefined)[];

/** What a spreadsheet would take for a formula. A plain number, such as the class `-1`, is none. */
const FORMULA = /^(?![+-]?\d+(\.\d+)?$)(\s*[=+\-@]|[\t\r])/;

/** Lines of CSV. Text that a spreadsheet would run gets a `'` in front. */
export function writeCsv(rows: CsvRow[]): string {
  return rows.length > 0 ? `${Papa.unparse(rows, { escapeFormulae: FORMULA, newline: "\n" })}\n` : "";
}
