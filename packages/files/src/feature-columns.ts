// Which columns of a file hold features.
import { fold } from "./fold.ts";

const ALL_COLUMNS = "*";
const MAX_SPELLINGS_KEPT = 2000;
const PREFIX = "features.";
/** What pandas calls a frame's index when it has no name. */
const PANDAS_INDEX = /^(unnamed: \d+|__index_level_\d+__)$/;

export interface FeatureColumn {
  name: string;
  column: number;
  /** Where the value is inside the cell, or "" for the whole cell. */
  path: string;
}

export interface FeatureLayout {
  /** A cell that holds an object or an array of features. */
  featureHolder: FeatureColumn | undefined;
  featureColumns: FeatureColumn[];
}

export const hasFeatures = ({ featureHolder, featureColumns }: FeatureLayout): boolean =>
  featureHolder !== undefined || featureColumns.length > 0;

/** The column of this name, or else the one that a dotted name leads into. */
function find(columns: readonly string[], folded: readonly string[], name: string): FeatureColumn | undefined {
  const [root = "", ...rest] = name.split(".");
  const own = columns.includes(name) ? columns.indexOf(name) : folded.indexOf(fold(name));
  if (own >= 0) return { name, column: own, path: "" };
  const column = folded.indexOf(fold(root));
  return column < 0 ? undefined : { name, column, path: rest.join(".") };
}

/**
 * By default the features are the columns `features.<name>`, and what a column `features` holds. `--features` with
 * names reads only those, and `*` adds every column that is not otherwise read.
 */
export class FeatureChoice {
  readonly named: readonly string[];
  /** From `--map features=`, where an empty name leaves the default columns out. */
  readonly holder: string | undefined;
  readonly #takesAll: boolean;
  readonly #roots: ReadonlySet<string>;
  /** By folded name, the first spelling seen, so that `AGE` in one file and `age` in another are one feature. */
  readonly #spellings = new Map<string, string>();

  constructor(names: readonly string[] = [], holder?: string) {
    this.named = names.filter((name) => name !== ALL_COLUMNS);
    this.holder = holder;
    this.#takesAll = names.includes(ALL_COLUMNS);
    const paths = [...this.named, holder ?? "features"];
    this.#roots = new Set(paths.flatMap((path) => [path, path.split(".")[0] ?? path]).map(fold));
  }

  /** Whether a column of this name could hold a feature. */
  mayHold(column: string): boolean {
    const name = fold(column);
    return this.#takesAll || this.#roots.has(name) || name.startsWith(PREFIX);
  }

  /** `isRead` says whether a column is read as something else. */
  layoutOf(columns: readonly string[], isRead: (column: number) => boolean): FeatureLayout {
    const folded = columns.map(fold);
    const found = this.holder === "" ? undefined : find(columns, folded, this.holder ?? "features");
    const holder = found && (found.path !== "" || !isRead(found.column)) ? found : undefined;
    const named = this.named.flatMap((name) => {
      const inHolder = holder && { column: holder.column, path: holder.path === "" ? name : `${holder.path}.${name}` };
      const prefixed = folded.indexOf(PREFIX + fold(name));
      const place = prefixed >= 0 ? { column: prefixed, path: "" } : (find(columns, folded, name) ?? inHolder);
      return place ? { ...place, name } : [];
    });
    if (this.named.length > 0 && !this.#takesAll) return { featureHolder: undefined, featureColumns: named };

    const taken = new Set([holder?.column, ...named.map(({ column, path }) => (path === "" ? column : -1))]);
    const seen = new Set<string>();
    const repeated = new Set(folded.filter((name) => seen.size === seen.add(name).size));
    const others = folded.flatMap((name, column) => {
      if (taken.has(column) || isRead(column)) return [];
      const isPrefixed = name.startsWith(PREFIX);
      if (isPrefixed ? this.holder === "" : !this.#takesAll || PANDAS_INDEX.test(name)) return [];
      const written = (columns[column] ?? "").trim().slice(isPrefixed ? PREFIX.length : 0);
      if (written === "") return [];
      return { name: repeated.has(name) ? written.normalize() : this.#spelled(written.normalize()), column, path: "" };
    });
    return { featureHolder: holder, featureColumns: [...named, ...others] };
  }

  #spelled(name: string): string {
    const first = this.#spellings.get(fold(name));
    if (first === undefined && this.#spellings.size < MAX_SPELLINGS_KEPT) this.#spellings.set(fold(name), name);
    return first ?? name;
  }
}
