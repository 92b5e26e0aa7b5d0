// Causes of kind `mix`: reweighting the baseline to the window's distribution of one feature reproduces the change.
import { at } from "../numeric/at.ts";
import { total } from "../sketches/score-bins.ts";
import { meanByBin, product, sumByBin } from "./binning.ts";
import type { PairedFeature } from "./paired-features.ts";
import { candidateSlices, evidence, isBeyondChance, type Slice, sumOver } from "./slices.ts";
import type { Loss, Statistic } from "./statistic.ts";

export interface Mix {
  paired: PairedFeature;
  /** The baseline, reweighted. */
  loss: Loss;
  /** The slice that grew most clearly, with its share of the baseline and of the window. */
  grown: { slice: Slice; before: number; after: number; evidence: number };
}

/** Features are ranked by a linear approximation, and the metric is computed afresh for this many. */
const SHORTLIST = 6;

/** The factor on each bin's weight. The window's share in bins that the baseline lacks is spread evenly. */
function densityRatios({ size, before, after, isKnown }: PairedFeature, baseline: Loss, window: Loss) {
  const [p, q] = [sumByBin(before, size, baseline.shares), sumByBin(after, size, window.shares)];
  const isUsed = (bin: number) => isKnown[bin] && at(p, bin) > 0;
  const unknown = total(q.map((share, bin) => (isUsed(bin) ? 0 : share)));
  return { p, q, ratios: q.map((share, bin) => unknown + (isUsed(bin) ? share / at(p, bin) : 0)) };
}

/** The variance of what reweighting changed, by the delta method: from the baseline's rows, and the window's shares. */
function varianceOfMix({ size, before, after }: PairedFeature, baseline: Loss, reweighted: Loss, window: Loss): number {
  const means = meanByBin(before, size, reweighted.effects, reweighted.shares);
  const ofBaseline = reweighted.shares.map((share, row) => {
    const withinBin = (reweighted.effects[row] ?? 0) - (means[before[row] ?? 0] ?? 0);
    return (share * withinBin - (baseline.shares[row] ?? 0) * (baseline.effects[row] ?? 0)) ** 2;
  });
  return total(ofBaseline) + total(window.shares.map((share, row) => (share * (means[after[row] ?? 0] ?? 0)) ** 2));
}

/** `noise` is the variance of a difference in shares, over that of a single row. */
function grownSlice({ binning }: PairedFeature, p: Float64Array, q: Float64Array, noise: number) {
  const growth = (before: number, after: number) => {
    const pooled = (before + after) / 2;
    return (after - before) / Math.sqrt(noise * Math.max(pooled * (1 - pooled), 1e-9));
  };
  return candidateSlices(binning, (bin) => growth(at(p, bin), at(q, bin)))
    .map((slice) => {
      const [before, after] = [sumOver(slice, p), sumOver(slice, q)];
      return { slice, before, after, evidence: evidence(growth(before, after), slice.tries) };
    })
    .reduce((best, one) => (one.evidence > best.evidence ? one : best));
}

/** Whether reweighting by `source` also brings most of the growth of the other feature's slice. */
function reproducesGrowth(source: Mix, { paired, grown }: Mix): boolean {
  const share = sumOver(grown.slice, sumByBin(paired.before, paired.size, source.loss.shares));
  return share > (grown.before + grown.after) / 2;
}

/**
 * Of the features whose new distribution adds at least `leastAdded` to the baseline's loss, beyond chance, the one that
 * moved most. A feature that moves only by being correlated with another cannot move further than that one.
 */
export function findMix(
  features: readonly PairedFeature[],
  statistic: Statistic,
  baseline: Loss,
  window: Loss,
  leastAdded: number,
): Mix | undefined {
  const weighted = product(baseline.effects, baseline.shares);
  const noise = total(product(baseline.shares, baseline.shares)) + total(product(window.shares, window.shares));
  const shortlist = features
    .map((paired) => {
      const { p, q, ratios } = densityRatios(paired, baseline, window);
      const guess = total(product(sumByBin(paired.before, paired.size, weighted), ratios));
      return { paired, ratios, guess, grown: grownSlice(paired, p, q, noise) };
    })
    .filter(({ grown }) => grown.evidence > 0)
    .sort((a, b) => b.guess - a.guess)
    .slice(0, SHORTLIST);
  const found = shortlist.flatMap(({ paired, ratios, grown }) => {
    const loss = statistic(baseline.shares.map((share, row) => share * (ratios[paired.before[row] ?? 0] ?? 0)));
    if (!loss) return [];
    const added = loss.value - baseline.value;
    const z = added / Math.sqrt(varianceOfMix(paired, baseline, loss, window));
    return added >= leastAdded ? { paired, loss, grown, isCertain: isBeyondChance(z, features.length) } : [];
  });
  found.sort((a, b) => b.grown.evidence - a.grown.evidence);
  const certain = found.find(({ isCertain }) => isCertain);
  // Reweighting to a slice that was rare is noisy, so a proxy may be certain of the harm before its source is.
  return certain && found.find((mix) => mix === certain || reproducesGrowth(mix, certain));
}
