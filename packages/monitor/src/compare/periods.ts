import type { Note } from "@rocwatch/metrics";

/** How many periods the labels are counted in. */
export const PERIODS = 24;
/** The share of one version's labels that must come earlier than the other's, beyond what chance explains. */
const LEAST_SHIFT = 0.2;

/**
 * Warns when two versions' labels, counted in the same periods, are distributed differently. A version that was ramped up
 * has the same first and last day as the other, so this is the Kolmogorov-Smirnov distance and not an overlap.
 */
export function periodNotes(names: { a: string; b: string }, ofA: number[], ofB: number[]): Note[] {
  const [allOfA = 0, allOfB = 0] = [ofA, ofB].map((counts) => counts.reduce((sum, count) => sum + count, 0));
  let [ahead, widest] = [0, 0];
  for (const [i, count] of ofA.entries()) {
    ahead += count / allOfA - (ofB[i] ?? 0) / allOfB;
    if (Math.abs(ahead) > Math.abs(widest)) widest = ahead;
  }
  const byChance = 1.63 * Math.sqrt(1 / allOfA + 1 / allOfB);
  if (!(Math.abs(widest) > Math.min(LEAST_SHIFT + byChance, 0.999))) return [];
  const [earlier, later] = widest > 0 ? [names.a, names.b] : [names.b, names.a];
  const message = `The versions cover different periods: the predictions of ${earlier} are earlier than those of ${later}, so a change in the traffic would look like a difference between them. Choose a range in which both ran.`;
  return [{ code: "different-periods", message }];
}

export const NO_OVERLAP: Note = {
  code: "no-overlap",
  message: "The versions did not run at the same time and share no ids, so no labels are counted.",
};
