// Splits CSV text into records. A badly quoted record loses only its own line, never the lines after it.
import Papa from "papaparse";

export interface Split {
  records: string[][];
  /** The indexes of records whose quotes are malformed. Each stands for one line. */
  malformed: ReadonlySet<number>;
  /** The start of a record that the next text must complete. */
  rest: string;
}

const NONE: ReadonlySet<number> = new Set();
/** What may stand between quotes: RFC 4180 doubles a quote, and Spark puts a backslash before it. */
const DOUBLED = '[^"]*(?:""[^"]*)*';
const BACKSLASHED = String.raw`[^"\\]*(?:\\[^][^"\\]*)*`;

/** Matches one well-formed record. Its group is set if the text ends inside quotes. */
function recordPattern(separator: string, quoted: string): RegExp {
  const cell = String.raw`(?:"${quoted}"[^\S\n${separator}]*|(?!")[^\n${separator}]*)`;
  return new RegExp(String.raw`(?:${cell}[${separator}])*(?:${cell}\n|("${quoted})$)`, "y");
}

export class RecordSplitter {
  readonly #separator: string;
  readonly #width: number;
  readonly #parser: Papa.Parser;
  readonly #doubled: RegExp;
  readonly #backslashed: RegExp;

  constructor(separator: string, width: number) {
    this.#separator = separator;
    this.#width = width;
    this.#parser = new Papa.Parser({ delimiter: separator, newline: "\n", fastMode: false });
    this.#doubled = recordPattern(separator, DOUBLED);
    this.#backslashed = recordPattern(separator, BACKSLASHED);
  }

  /** `text` ends in a line break. A quote that is open with more than `longest` characters after it is malformed. */
  split(text: string, longest: number): Split {
    const { data, errors, meta } = this.#parse(text);
    const rest = text.slice(meta.cursor);
    const isSound =
      !text.includes('"') ||
      (errors.length === 0 && rest.length <= longest && data.every(({ length }) => length === this.#width));
    return isSound ? { records: data, malformed: NONE, rest } : this.#oneByOne(text, longest);
  }

  /** Whether a record has several lines that would each be a whole row, as when two stray quotes pair up. */
  looksLikeRows(text: string): boolean {
    const lines = text.split("\n").filter((line) => line !== "");
    return (
      this.#width > 1 && lines.length > 1 && lines.every((line) => line.split(this.#separator).length === this.#width)
    );
  }

  #parse(text: string): Papa.ParseResult<string[]> {
    return this.#parser.parse(text, 0, true);
  }

  #oneByOne(text: string, longest: number): Split {
    const records: string[][] = [];
    const malformed = new Set<number>();
    let at = 0;
    while (at < text.length) {
      const found = this.#recordAt(text, at, text.length - at <= longest);
      if (found === "incomplete") break;
      const written = found?.written ?? text.slice(at, text.indexOf("\n", at) + 1);
      if (!found) malformed.add(records.length);
      records.push(found?.cells ?? [written.slice(0, -1)]);
      at += written.length;
    }
    return { records, malformed, rest: text.slice(at) };
  }

  #recordAt(text: string, at: number, mayWait: boolean) {
    const read = (pattern: RegExp, toStandard: (written: string) => string) => {
      pattern.lastIndex = at;
      const [written, open] = pattern.exec(text) ?? [];
      if (open !== undefined) return mayWait ? "incomplete" : undefined;
      return written === undefined ? undefined : { written, cells: this.#parse(toStandard(written)).data[0] ?? [] };
    };
    const standard = read(this.#doubled, (written) => written);
    if (standard === "incomplete" || standard?.cells.length === this.#width) return standard;
    const spark = read(this.#backslashed, (written) =>
      written.replace(/\\(["\\])/g, (_, one) => (one === '"' ? '""' : one)),
    );
    if (spark === "incomplete" || spark?.cells.length === this.#width) return spark;
    return standard && this.looksLikeRows(standard.written) ? undefined : standard;
  }
}
