import {
  type LabelEvent,
  type PredictionEvent,
  parseEvent,
  quote,
  type Refusal,
  readNumber,
  refusal,
} from "@rocwatch/events";
import type { NumberStyle } from "./cells/numbers.ts";
import type { Spellings } from "./cells/spellings.ts";
import type { TimeStyle } from "./cells/times.ts";
import type { Row } from "./formats/table.ts";
import { CellError } from "./input-error.ts";
import type { Layout, Mapping } from "./layout.ts";

/** How pandas, spreadsheets and databases write "nothing". R's NA could also be a class, so it is listed apart. */
const NOTHING = /^(nan|null|#n\/a|<na>|\\n)$/i;
const NOT_AVAILABLE = /^n\/?a$/i;
const ROUNDED_ID = /^\d(\.\d+)?E\+\d\d$/i;
const NOT_ASCII = /[^\x20-\x7e]/;

export interface ReaderOptions {
  mapping: Mapping;
  numbers: NumberStyle;
  times: TimeStyle;
  spellings: Spellings;
  /** For rows that name none. */
  model: string;
  version: string | undefined;
}

/** Turns one file's rows into events. */
export class RowReader {
  /** Whether labels are class names, which stay text, and not the numbers or binary words of the other tasks. */
  labelsAreClasses = true;
  readonly #options: ReaderOptions;
  readonly #layouts = new WeakMap<readonly string[], Layout>();
  #last: { columns: readonly string[]; layout: Layout } | undefined;

  constructor(options: ReaderOptions) {
    this.#options = options;
  }

  layoutOf(columns: readonly string[]): Layout {
    if (this.#last?.columns !== columns) {
      this.#last = { columns, layout: this.#layouts.get(columns) ?? this.#options.mapping.layoutOf(columns) };
      this.#layouts.set(columns, this.#last.layout);
    }
    return this.#last.layout;
  }

  /** Looks ahead for what settles the way that numbers and dates are written. */
  learn({ columns, cells }: Row): void {
    const { score, value, label, weight, time, classColumns } = this.layoutOf(columns);
    const numeric = [
      score,
      value,
      weight,
      this.labelsAreClasses ? -1 : label,
      ...classColumns.map(([, column]) => column),
    ];
    for (const cell of numeric.map((column) => cells[column]))
      if (typeof cell === "string") this.#options.numbers.learn(cell);
    if (typeof cells[time] === "string") this.#options.times.learn(cells[time].trim());
  }

  read({ columns, cells, fault }: Row, clock: { now: number }): PredictionEvent | LabelEvent | Refusal {
    const at = this.layoutOf(columns);
    if (fault ?? at.clash) return refusal(fault ?? at.clash ?? "");
    try {
      const fields = {
        model: (at.model >= 0 && name(cells[at.model])) || this.#options.model,
        version: (at.version >= 0 && name(cells[at.version])) || this.#options.version,
        shadow: at.shadow < 0 ? undefined : cells[at.shadow],
        id: at.id < 0 ? undefined : id(cells[at.id]),
        time: at.time < 0 ? undefined : this.#time(cells[at.time]),
        score: at.score < 0 ? undefined : this.#number(cells[at.score]),
        value: at.value < 0 ? undefined : this.#number(cells[at.value]),
        scores: gather(cells, at.scores, at.classColumns, this.#classScore),
        prediction: at.prediction < 0 ? undefined : this.#word(cells[at.prediction]),
        label: at.label < 0 ? undefined : this.#word(cells[at.label]),
        weight: at.weight < 0 ? undefined : this.#number(cells[at.weight]),
        segments: gather(cells, at.segments, at.segmentColumns, this.#segment),
      };
      return parseEvent(fields, clock);
    } catch (error) {
      if (error instanceof CellError) return refusal(error.message);
      throw error;
    }
  }

  /** What is no number is passed on as it is, for the event's own rules to refuse. */
  #number(cell: unknown): unknown {
    return typeof cell === "string" ? (this.#options.numbers.read(cell) ?? cell) : (cell ?? null);
  }

  readonly #classScore = (cell: unknown, className: string): unknown => {
    this.#options.spellings.see("classes", className);
    return this.#number(cell);
  };

  readonly #segment = (cell: unknown, segment: string): unknown => {
    const value = text(cell);
    if (typeof value === "string") this.#options.spellings.see(`values of ${segment}`, value);
    return value;
  };

  #time(cell: unknown): unknown {
    const written = typeof cell === "number" ? String(cell) : text(cell);
    return typeof written === "string" && written !== "" ? this.#options.times.read(written) : written;
  }

  #word(cell: unknown): unknown {
    if (typeof cell !== "string") return cell ?? null;
    if (!this.labelsAreClasses) {
      const plain = cell.trim();
      if (plain === "0" || plain === "1") return plain === "1" ? 1 : 0;
      const number = this.#options.numbers.read(cell);
      // A plain number stays text, in case the file also holds a model whose class it is.
      if (number !== undefined) return readNumber(cell) === number ? plain : number;
    }
    const word = String(text(cell));
    if (NOTHING.test(word) || (!this.labelsAreClasses && NOT_AVAILABLE.test(word))) return null;
    if (this.labelsAreClasses) this.#options.spellings.see("classes", word);
    return word;
  }
}

/** Trimmed, and with each accent joined to its letter, as macOS leaves them apart. */
function text(cell: unknown): unknown {
  if (typeof cell !== "string") return cell;
  if (!NOT_ASCII.test(cell)) return cell.trim();
  if (cell.includes("\uFFFD"))
    throw new CellError(`${quote(cell)} is not UTF-8: name the file's encoding, such as --encoding windows-1252`);
  return cell.trim().normalize();
}

/** A name may be the number 0. */
function name(cell: unknown): unknown {
  return typeof cell === "number" ? String(cell) : text(cell);
}

function id(cell: unknown): unknown {
  if (typeof cell !== "string") return cell;
  if (ROUNDED_ID.test(cell))
    throw new CellError(`id ${quote(cell)} looks rounded by a spreadsheet: export the column as text`);
  // Not normalised, since it has to match the same id from Kafka.
  return text(cell) && cell.trim();
}

/** An object from a cell that holds one, and from a column for each of its keys. */
function gather(
  cells: Row["cells"],
  whole: number,
  columns: [string, number][],
  read: (cell: unknown, key: string) => unknown,
): unknown {
  if (whole < 0 && columns.length === 0) return undefined;
  const given = whole < 0 ? undefined : cells[whole];
  if (given && (typeof given !== "object" || Array.isArray(given))) return given;
  const entries = [...Object.entries(given || {}), ...columns.map(([key, column]) => [key, cells[column]] as const)];
  return Object.fromEntries(entries.map(([key, cell]) => [key.normalize(), read(cell, key.normalize())]));
}
