import Papa from "papaparse";

const SEPARATORS = [",", ";", "\t", "|"];
const LINES_SEARCHED = 50;

export interface Header {
  separator: string;
  columns: string[];
  /** How many lines come before it. */
  skipped: number;
}

/** Quotes count only at the very start of a cell, so those after ", " are still there. */
export function tidyCell(cell: string): string {
  const text = cell.trim();
  return cell.startsWith(" ") && text.length > 1 && text.startsWith('"') && text.endsWith('"')
    ? text.slice(1, -1).trim()
    : text;
}

/**
 * The line and separator that give most columns that rocwatch knows, which skips titles and export notes.
 * With none known, as in a file of features alone, it is the line with most cells. A cell that still holds a semicolon
 * or a tab does not count, since its line was probably split at decimal commas.
 */
export function findHeader(text: string, isWanted: (column: string) => boolean): Header {
  const candidates = text.split("\n", LINES_SEARCHED).flatMap((line, skipped) =>
    SEPARATORS.map((separator) => {
      const columns = (Papa.parse<string[]>(line, { delimiter: separator }).data[0] ?? []).map(tidyCell);
      return { separator, columns, skipped, known: new Set(columns.filter(isWanted)).size };
    }),
  );
  const isAnyKnown = candidates.some(({ known }) => known > 0);
  const merit = ({ known, columns }: (typeof candidates)[number]): number =>
    isAnyKnown ? known : columns.filter((column) => !/[;\t]/.test(column)).length;
  return candidates.reduce((best, candidate) => (merit(candidate) > merit(best) ? candidate : best));
}
