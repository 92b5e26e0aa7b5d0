// Records for CSV downloads, one for each row, with full precision.
import type { CsvRow, Metric } from "@rocwatch/api";
import type { Confusion, ConfusionMatrix } from "@rocwatch/metrics";
import { asMatrix } from "@rocwatch/metrics/internal";

export type Records = Record<string, CsvRow[number]>[];

/** A header of every key, in order of first use, and then the rows. */
export function toTable(records: Records): CsvRow[] {
  const names = [...new Set(records.flatMap(Object.keys))];
  return [names, ...records.map((record) => names.map((name) => (Object.hasOwn(record, name) ? record[name] : null)))];
}

export function metricFields(metric: Metric | undefined, name = "value"): Records[number] {
  const known = metric?.value === null ? undefined : metric;
  const prefix = name === "value" ? "" : `${name}.`;
  return { [name]: known?.value, [`${prefix}low`]: known?.low, [`${prefix}high`]: known?.high };
}

export function matrixRecords(confusion: Confusion | ConfusionMatrix): Records {
  const { classes, matrix } = asMatrix(confusion);
  return classes.flatMap((label, i) => classes.map((decided, j) => ({ label, decided, weight: matrix[i]?.[j] })));
}

export const prefixed = (prefix: string, fields: Records[number] = {}): Records[number] =>
  Object.fromEntries(Object.entries(fields).map(([name, value]) => [`${prefix}.${name}`, value]));
