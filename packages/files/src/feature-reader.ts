import { FeatureRow, follow, holdsFeatures, quote, readBinaryLabel } from "@rocwatch/events";
import { isMissing, mayBeMissing } from "./cells/missing.ts";
import { looksNumeric, type NumberStyle } from "./cells/numbers.ts";
import { text } from "./cells/text.ts";
import type { FeatureColumn, FeatureLayout } from "./feature-columns.ts";
import { parseJson } from "./formats/json.ts";
import type { Row } from "./formats/table.ts";
import { CellError } from "./input-error.ts";

type Cells = Row["cells"];

const MOST_WORDS_CACHED = 256;

/** How the rows of one layout are read. A column of text has `words`, which caches what its cells were read as. */
interface Plan {
  columns: (FeatureColumn & { words: Map<string, string | null> | undefined })[];
  names: string[];
}

/** Spark and databases write a nested value into CSV as JSON. */
function unpacked(cell: unknown): unknown {
  if (typeof cell !== "string" || !/^\s*[{[]/.test(cell)) return cell;
  try {
    return parseJson(cell);
  } catch {
    return cell;
  }
}

function valueAt(cells: Cells, { column, path }: FeatureColumn): unknown {
  if (path === "") return cells[column];
  const found = follow(unpacked(cells[column]), path);
  return found.kind === "found" ? found.value : undefined;
}

/** Reads the features of one file's rows. A cell that cannot be read is left out with a warning, and never costs its row. */
export class FeatureReader {
  /** The features that some surveyed row has a place for. */
  readonly found = new Set<string>();
  /** In these, `NA` is a category and `1,2` is a list. */
  readonly #textFeatures = new Set<string>();
  readonly #numericFeatures = new Set<string>();
  readonly #plans = new WeakMap<FeatureLayout, Plan>();
  readonly #numbers: NumberStyle;
  readonly #warn: (message: string) => void;
  readonly #warned = new Set<string>();

  /** `rows` are the file's first. They show which features are text, and may settle the decimal mark. */
  constructor(rows: readonly [Cells, FeatureLayout][], numbers: NumberStyle, warn: (message: string) => void) {
    this.#numbers = numbers;
    this.#warn = warn;
    const written = new Map<string, string[]>();
    for (const [cells, { featureColumns }] of rows) {
      for (const feature of featureColumns) {
        const cell = valueAt(cells, feature);
        if (cell !== undefined || feature.path === "") this.found.add(feature.name);
        const word = typeof cell === "string" ? cell.trim() : "";
        if (word === "" || isMissing(word) || mayBeMissing(word)) continue;
        if (!written.get(feature.name)?.push(word)) written.set(feature.name, [word]);
      }
    }
    for (const [name, words] of written) {
      const others = words.filter((word) => !looksNumeric(word) && readBinaryLabel(word) === undefined);
      if (others.length > words.length / 2) this.#textFeatures.add(name);
      else for (const word of words) numbers.learn(word);
      if (words.filter(looksNumeric).length >= words.length / 2) this.#numericFeatures.add(name);
    }
  }

  read(cells: Cells, layout: FeatureLayout): unknown {
    const { featureHolder, featureColumns } = layout;
    const held = featureHolder && unpacked(valueAt(cells, featureHolder));
    if (featureColumns.length === 0) return held;
    const { columns, names } = this.#plans.get(layout) ?? this.#plan(layout);
    const values = new Array<unknown>(columns.length);
    let i = 0;
    for (const feature of columns) {
      const cell = valueAt(cells, feature);
      values[i++] = typeof cell === "string" ? this.#value(cell, feature) : (cell ?? null);
    }
    const row = new FeatureRow(names, values);
    return holdsFeatures(held) ? { ...held, ...row.toJSON() } : row;
  }

  #plan(layout: FeatureLayout): Plan {
    const byName = new Map<string, Plan["columns"][number]>();
    for (const feature of layout.featureColumns) {
      const { name } = feature;
      if (byName.has(name))
        this.#warnOnce(name, `two columns are the feature ${quote(name)}, and only the first is read`);
      else byName.set(name, { ...feature, words: this.#textFeatures.has(name) ? new Map() : undefined });
    }
    const plan = {
      columns: [...byName.values()],
      names: [...byName.keys()],
    };
    this.#plans.set(layout, plan);
    return plan;
  }

  #value(cell: string, { name, words }: Plan["columns"][number]): unknown {
    if (cell === "") return null;
    const known = words?.get(cell);
    if (known !== undefined) return known;
    try {
      const number = words ? undefined : this.#numbers.read(cell);
      if (number !== undefined) return number;
      const word = String(text(cell));
      const value = isMissing(word) || (!words && mayBeMissing(word)) ? null : word;
      if (value !== null && this.#numericFeatures.has(name))
        this.#warnOnce(name, `the feature ${quote(name)} has numbers, but also text such as ${quote(word)}`);
      if (words && words.size < MOST_WORDS_CACHED) words.set(cell, value);
      return value;
    } catch (error) {
      if (!(error instanceof CellError)) throw error;
      this.#warnOnce(name, `some values of the feature ${quote(name)} count as missing, because ${error.message}`);
      return null;
    }
  }

  #warnOnce(feature: string, message: string): void {
    if (this.#warned.size < this.#warned.add(feature).size) this.#warn(message);
  }
}
