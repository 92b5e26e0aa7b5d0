import { quote, readNumber } from "@rocwatch/events";
import { CellError } from "../input-error.ts";

export type DecimalMark = "." | ",";

const SPELLINGS = {
  ".": /^[+-]?([1-9]\d{0,2}([, ']\d{3})+|\d*)(\.\d*)?(e[+-]?\d+)?$/i,
  ",": /^[+-]?([1-9]\d{0,2}([. ']\d{3})+|\d*)(,\d*)?(e[+-]?\d+)?$/i,
};

function readWith(mark: DecimalMark, cell: string): number | undefined {
  const text = cell.normalize("NFKC").trim().replace("−", "-").replaceAll("’", "'");
  const digits = text.replace(/ ?%$/, "");
  if (!SPELLINGS[mark].test(digits)) return undefined;
  const plain = digits.replace(mark === "." ? /[, ']/g : /[. ']/g, "").replace(",", ".");
  // Shifting the exponent, unlike dividing by 100, makes 91.3% exactly the same double as 0.913.
  return readNumber(digits === text ? plain : `${plain}e-2`);
}

/** Whether a cell is a number with either decimal mark. */
export const looksNumeric = (cell: string): boolean =>
  (readNumber(cell) ?? readWith(".", cell) ?? readWith(",", cell)) !== undefined;

/**
 * How one file writes numbers. The first that can be read only one way settles the decimal mark for all.
 * Until then, 1,234 is rejected, and so is 1.234 where the separator is a semicolon.
 */
export class NumberStyle {
  #mark: DecimalMark | undefined;
  #trustsPoints = true;

  constructor(mark?: DecimalMark) {
    this.#mark = mark;
  }

  /** A style that starts from what this one has learnt, and teaches it nothing. */
  copy(): NumberStyle {
    const copy = new NumberStyle(this.#mark);
    copy.#trustsPoints = this.#trustsPoints;
    return copy;
  }

  distrustPoints(): void {
    this.#trustsPoints = false;
  }

  learn(cell: string): void {
    if (this.#mark) return;
    const [point, comma] = [readWith(".", cell), readWith(",", cell)];
    if ((point === undefined) !== (comma === undefined)) this.#mark = point === undefined ? "," : ".";
  }

  /** Undefined if the text is not a number. */
  read(cell: string): number | undefined {
    const plain = readNumber(cell);
    if (plain !== undefined && (this.#mark ? this.#mark === "." : this.#trustsPoints)) return plain;
    this.learn(cell);
    const [point, comma] = [readWith(".", cell), readWith(",", cell)];
    if (point === comma) return point;
    if (!this.#mark)
      throw new CellError(
        `${quote(cell)} could be ${point} or ${comma}: name the decimal mark with --decimal point or --decimal comma`,
      );
    const number = this.#mark === "." ? point : comma;
    if (number === undefined)
      throw new CellError(`${quote(cell)} does not fit this file's decimal mark, which is "${this.#mark}"`);
    return number;
  }
}
