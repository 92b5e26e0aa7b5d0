// Causes of kind `slice`: the loss rose in some of one feature's bins by more than it did in the rest.
import { at } from "../numeric/at.ts";
import { total } from "../sketches/score-bins.ts";
import { meanByBin, product } from "./binning.ts";
import { contrasts, zOfContrast } from "./contrast.ts";
import type { PairedFeature } from "./paired-features.ts";
import { candidateSlices, evidence, isBeyondChance, type Slice } from "./slices.ts";
import type { Loss } from "./statistic.ts";

/** The second test of a slice that has already passed the corrected one. */
const CONFIRMING_Z = 3;

const spread = ({ effects, shares }: Loss): number => Math.sqrt(total(product(product(effects, effects), shares)));

/** Each row's effect less the mean of the rows with a like output, times `scale`. */
function givenOutput({ effects, shares }: Loss, bins: Uint8Array, size: number, scale: number) {
  const means = meanByBin(bins, size, effects, shares);
  return { shares, effects: effects.map((effect, row) => scale * (effect - (means[bins[row] ?? 0] ?? 0))) };
}

/**
 * The slice with the clearest excess loss, if there is one beyond chance. A category that is new is held against the
 * baseline as a whole.
 *
 * A model that gets worse everywhere still loses most at some outputs, and where its errors were largest already.
 * So a slice must also stand out among rows with like outputs, against a baseline whose errors are scaled up to match.
 */
export function findWorsenedSlice(
  features: readonly PairedFeature[],
  outputs: PairedFeature,
  baseline: Loss,
  window: Loss,
): { paired: PairedFeature; slice: Slice } | undefined {
  const [inBaseline, inWindow] = [contrasts(baseline), contrasts(window)];
  const found = features.flatMap((paired) => {
    const { binning, size, before, after, isPeriod } = paired;
    if (isPeriod) return [];
    const [was, is] = [inBaseline(before, size), inWindow(after, size)];
    const zOf = (slice: Slice) => zOfContrast(is(slice), was(slice));
    const ofBins = Array.from({ length: size }, (_, bin) => Math.max(zOf({ bins: [bin], tries: 1 }), 0));
    const best = candidateSlices(binning, (bin) => at(ofBins, bin))
      .map((slice) => ({ paired, slice, z: zOf(slice) }))
      .reduce((a, b) => (evidence(b.z, b.slice.tries) > evidence(a.z, a.slice.tries) ? b : a));
    return isBeyondChance(best.z, best.slice.tries * features.length) ? best : [];
  });
  if (found.length === 0) return undefined;
  const scale = spread(baseline) > 0 ? spread(window) / spread(baseline) : 1;
  const was = contrasts(givenOutput(baseline, outputs.before, outputs.size, scale));
  const is = contrasts(givenOutput(window, outputs.after, outputs.size, 1));
  // Only the clearest is confirmed, since a lesser one may be no more than correlated with it.
  const clearest = found.reduce((a, b) => (evidence(b.z, b.slice.tries) > evidence(a.z, a.slice.tries) ? b : a));
  const { paired, slice } = clearest;
  const z = zOfContrast(is(paired.after, paired.size)(slice), was(paired.before, paired.size)(slice));
  return z > CONFIRMING_Z ? clearest : undefined;
}
