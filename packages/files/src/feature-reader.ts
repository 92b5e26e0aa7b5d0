import { follow, holdsFeatures, quote, readBinaryLabel } from "@rocwatch/events";
import { isMissing, mayBeMissing } from "./cells/missing.ts";
import { looksNumeric, type NumberStyle } from "./cells/numbers.ts";
import { text } from "./cells/text.ts";
import type { FeatureColumn, FeatureLayout } from "./feature-columns.ts";
import { parseJson } from "./formats/json.ts";
import type { Row } from "./formats/table.ts";
import { CellError } from "./input-error.ts";

type Cells = Row["cells"];

/** How the rows of one layout are read. */
interface Plan {
  columns: (FeatureColumn & { holdsText: boolean })[];
  /** Has every name. Copying an object is several times faster than adding its keys one by one. */
  blank: Record<string, unknown>;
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
    }
  }

  read(cells: Cells, layout: FeatureLayout): unknown {
    const { featureHolder, featureColumns } = layout;
    const held = featureHolder && unpacked(valueAt(cells, featureHolder));
    if (featureColumns.length === 0) return held;
    const { columns, blank } = this.#plans.get(layout) ?? this.#plan(layout);
    const features = holdsFeatures(held) ? { ...held, ...blank } : { ...blank };
    for (const feature of columns) {
      const cell = valueAt(cells, feature);
      features[feature.name] = typeof cell === "string" ? this.#value(cell, feature) : (cell ?? null);
    }
    return features;
  }

  #plan(layout: FeatureLayout): Plan {
    const byName = new Map<string, Plan["columns"][number]>();
    for (const feature of layout.featureColumns) {
      const { name } = feature;
      if (byName.has(name))
        this.#warnOnce(name, `two columns are the feature ${quote(name)}, and only the first is read`);
      else byName.set(name, { ...feature, holdsText: this.#textFeatures.has(name) });
    }
    const plan = {
      columns: [...byName.values()],
      blank: Object.fromEntries([...byName.keys()].map((name) => [name, null])),
    };
    this.#plans.set(layout, plan);
    return plan;
  }

  #value(cell: string, { name, holdsText }: Plan["columns"][number]): unknown {
    if (cell === "") return null;
    try {
      const number = holdsText ? undefined : this.#numbers.read(cell);
      if (number !== undefined) return number;
      const word = String(text(cell));
      return isMissing(word) || (!holdsText && mayBeMissing(word)) ? null : word;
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
