import type { Note } from "../core/report.ts";

const SKEWED_SHARE = 0.85;

/** Warns when always giving the commonest answer would already look accurate. */
export function skewNotes(supports: readonly (readonly [name: string, weight: number])[]): Note[] {
  const whole = supports.reduce((sum, [, weight]) => sum + weight, 0);
  const [name, weight = 0] = supports.find(([, support]) => support >= SKEWED_SHARE * whole) ?? [];
  if (weight === 0) return [];
  if (weight === whole)
    return [{ code: "one-class", message: `Every label is ${name}, so there is nothing to rank against.` }];
  const message = `Always answering ${name} scores ${((100 * weight) / whole).toFixed(1)}% accuracy.`;
  return [{ code: "skewed-classes", message }];
}
