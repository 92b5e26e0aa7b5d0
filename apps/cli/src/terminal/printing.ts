// Tables and figures for a terminal.
import type { Metric } from "@rocwatch/api";
import stringWidth from "string-width";
import { printable } from "../errors.ts";

/** The first column is left-aligned, and so is the last if `endsInText`. */
export function table(rows: string[][], endsInText = false): string[] {
  const cells = rows.map((row) => row.map(printable));
  const widths = (cells[0] ?? []).map((_, i) =>
    cells.reduce((widest, row) => Math.max(widest, stringWidth(row[i] ?? "")), 0),
  );
  return cells.map((row) => {
    const padded = row.map((cell, i) => {
      const padding = " ".repeat((widths[i] ?? 0) - stringWidth(cell));
      return i === 0 || (endsInText && i === widths.length - 1) ? cell + padding : padding + cell;
    });
    return `  ${padded.join("   ")}`.trimEnd();
  });
}

export function figure(value: number): string {
  const size = Math.abs(value);
  return size !== 0 && (size < 0.001 || size >= 1e12) ? value.toExponential(3) : value.toFixed(size < 1000 ? 4 : 1);
}

export const amount = (weight: number): string => weight.toLocaleString("en", { maximumFractionDigits: 2 });
export const value = (metric: Metric | undefined): string => (metric?.value == null ? "—" : figure(metric.value));
export const why = (reason: string): string => reason.replaceAll("-", " ");

export function detail(metric: Metric): string {
  if (metric.value === null) return `undefined: ${why(metric.reason)}`;
  return metric.low === undefined || metric.high === undefined ? "" : `${figure(metric.low)} to ${figure(metric.high)}`;
}

export type Section = [title: string, lines: string[] | undefined];

/** Sections without lines are left out. */
export function printSections(sections: Section[]): string {
  return sections.flatMap(([title, lines]) => (lines?.length ? `${[title, ...lines].join("\n")}\n` : [])).join("\n");
}
