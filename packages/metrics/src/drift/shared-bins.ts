import { getOrAdd } from "../numeric/maps.ts";
import type { CategoryNames } from "./category-names.ts";
import { pairCells } from "./cells.ts";
import { comparableDistributions } from "./distribution.ts";
import { CATEGORY_OFFSET, type FeatureProfile, VALUE_TYPES, type ValueType } from "./feature-profile.ts";
import { formatNumber } from "./format-value.ts";
import { cellBounds, cellKey } from "./grid.ts";

export type FeatureKind = "numeric" | "categorical" | "boolean";

export interface FeatureOptions {
  /** Reads numbers as categories, such as postcodes. Profiles are stored alike either way. */
  categorical?: boolean | undefined;
  /** Gives categories their labels. */
  names?: CategoryNames | undefined;
}

/** A bin of both distributions, with the share of each one's rows that is in it. */
export interface SharedBin {
  /** `other` holds the values that the reference lacks or, beside ranges, those that are not numbers. */
  kind: "value" | "range" | "other" | "missing";
  label: string;
  reference: number;
  current: number;
}

/** A bin by its counts. The label is made on demand, because most callers want only the figures. */
export interface CountedBin extends Omit<SharedBin, "label"> {
  label(): string;
}

const MOST_VALUES_WITH_OWN_BINS = 32;
const KINDS = { number: "numeric", text: "categorical", boolean: "boolean" } as const;

/** The kind of the reference's commonest type or, if it has no values, of the current one's. */
export function featureKind(reference: FeatureProfile, current: FeatureProfile, options: FeatureOptions): FeatureKind {
  return options.categorical ? "categorical" : KINDS[reference.type ?? current.type ?? "number"];
}

/**
 * The bins of `psi` and `js`, for drawing, without those that are empty on both sides.
 *
 * A categorical feature, or one whose reference has at most 32 values, has a bin for each value and one for all unseen
 * values. Any other has the reference's deciles, each with its upper edge. Missing values have a bin.
 */
export function sharedBins(
  reference: FeatureProfile,
  current: FeatureProfile,
  options: FeatureOptions = {},
): SharedBin[] {
  return joinUnseen(countBins(reference, current, options)).map((bin) => ({
    kind: bin.kind,
    label: bin.label(),
    reference: bin.reference / (reference.rows || 1),
    current: bin.current / (current.rows || 1),
  }));
}

/** As `sharedBins`, but by counts, and each unseen value still has a bin of its own. */
export function countBins(reference: FeatureProfile, current: FeatureProfile, options: FeatureOptions): CountedBin[] {
  const hasRanges =
    featureKind(reference, current, options) === "numeric" &&
    reference.cells("number").keys.length > MOST_VALUES_WITH_OWN_BINS;
  const bins = hasRanges
    ? decileBins(reference, current)
    : VALUE_TYPES.flatMap((type) => valueBins(reference, current, type, options.names));
  bins.push({ kind: "missing", label: () => "missing", reference: reference.missing, current: current.missing });
  return bins.filter((bin) => bin.reference + bin.current > 0);
}

export function joinUnseen(bins: readonly CountedBin[]): CountedBin[] {
  const isUnseen = (bin: CountedBin): boolean => bin.kind === "value" && bin.reference === 0;
  const current = bins.filter(isUnseen).reduce((sum, bin) => sum + bin.current, 0);
  const joined = bins.filter((bin) => !isUnseen(bin));
  const place = joined.length - (joined.at(-1)?.kind === "missing" ? 1 : 0);
  if (current > 0) joined.splice(place, 0, { kind: "other", label: () => "new values", reference: 0, current });
  return joined;
}

function valueBins(
  reference: FeatureProfile,
  current: FeatureProfile,
  type: ValueType,
  names: CategoryNames | undefined,
): CountedBin[] {
  const [a, b] = [reference.cells(type), current.cells(type)];
  const level = Math.max(a.level, b.level);
  let namesByCell: Map<number, string[]> | undefined;
  const label = (key: number): string => {
    if (type === "boolean") return String(key === 1);
    if (type === "number") return numberLabel(key, level);
    namesByCell ??= groupNames(names, level);
    const known = namesByCell.get(key) ?? [];
    if (level === 0) return known[0] ?? "a rare value";
    return known.length === 0 ? "rare values" : known.slice(0, 3).join(", ") + (known.length > 3 ? ", …" : "");
  };
  const bins: CountedBin[] = [];
  pairCells(a, b, (key, inA, inB) => {
    bins.push({ kind: "value", label: () => label(key), reference: inA, current: inB });
  });
  return type === "text" ? bins.sort((x, y) => y.reference - x.reference) : bins;
}

function numberLabel(key: number, level: number): string {
  if (level === 0) return String(key);
  const [low, high] = formatApart(cellBounds(key, level));
  return key === 0 ? "0" : `${low} to ${high}`;
}

function groupNames(names: CategoryNames | undefined, level: number): Map<number, string[]> {
  const groups = new Map<number, string[]>();
  for (const [hash, name] of names?.list() ?? []) {
    getOrAdd(groups, cellKey(CATEGORY_OFFSET + hash, level), () => []).push(name);
  }
  return groups;
}

function decileBins(reference: FeatureProfile, current: FeatureProfile): CountedBin[] {
  const [a, b] = comparableDistributions(reference.cells("number"), current.cells("number"));
  const edges = [...new Set(Array.from({ length: 9 }, (_, i) => a.decile(i + 1)))];
  let texts: string[] | undefined;
  const label = (i: number): string => {
    texts ??= formatApart(edges);
    if (i === 0) return `≤ ${texts[0]}`;
    return i === edges.length ? `> ${texts[i - 1]}` : `${texts[i - 1]} to ${texts[i]}`;
  };
  const bins = [...edges, Number.POSITIVE_INFINITY].map((edge, i): CountedBin => {
    const previous = edges[i - 1] ?? Number.NEGATIVE_INFINITY;
    return {
      kind: "range",
      label: () => label(i),
      reference: a.countUpTo(edge) - a.countUpTo(previous),
      current: b.countUpTo(edge) - b.countUpTo(previous),
    };
  });
  const others = (profile: FeatureProfile): number => profile.count("text") + profile.count("boolean");
  bins.push({ kind: "other", label: () => "not a number", reference: others(reference), current: others(current) });
  return bins;
}

/** With as many digits as it takes to tell them apart. */
function formatApart(values: readonly number[]): string[] {
  for (let digits = 3; ; digits++) {
    const texts = values.map((value) => formatNumber(value, digits));
    if (digits === 17 || new Set(texts).size === values.length) return texts;
  }
}
