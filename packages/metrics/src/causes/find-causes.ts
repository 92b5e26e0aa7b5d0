import { at } from "../numeric/at.ts";
import { total } from "../sketches/score-bins.ts";
import { product, sumByBin } from "./binning.ts";
import { findMix } from "./mix.ts";
import { type PairedFeature, pairColumns, pairFeatures } from "./paired-features.ts";
import { type Feature, type LabelledRows, type Rows, subsample } from "./rows.ts";
import { describeSlice, weightsOf } from "./slices.ts";
import { type Loss, lossOf, metricLoss, type Statistic, zOfChange } from "./statistic.ts";
import { findWorsenedSlice } from "./worsened-slice.ts";

export interface Cause {
  feature: string;
  kind: "broken" | "mix" | "slice";
  /** The part of the change that it accounts for, up to 1. Null for a broken feature whose part is not known. */
  share: number | null;
  where: string | null;
  message: string;
}

export interface CauseQuery<R extends Rows> {
  features: readonly Feature[];
  baseline: R;
  window: R;
  /** The features that are known to be faulty, worst first. */
  broken?: readonly { feature: string; message: string; where?: string | null }[] | undefined;
}

type Finding = Cause & { share: number };

const MOST_OF_A_KIND = 3;
const LEAST_SHARE = 0.2;
/** From this share up, a change in the mix is the better account of a feature that also looks broken. */
const REPRODUCES = 0.5;
/** A change of less than this many standard errors has no meaningful shares. Each cause has its own, strict test. */
const LEAST_Z = 1;
/** The 99th percentile of the root of chi-squared with a degree of freedom for each quantile bin of the outputs. */
const LEAST_DRIFT_Z = 5.3;
const PSI_FLOOR = 1e-4;

const percent = (share: number): string => (share > 0 && share < 0.005 ? "under 1%" : `${Math.round(100 * share)}%`);
const accountsFor = (share: number, what: string): string =>
  `This accounts for ${share >= 1 ? "all" : percent(share)} of the change in ${what}.`;

/** Forward selection: each feature is tested on a baseline reweighted by those before it, so a proxy adds nothing. */
function mixCauses(features: PairedFeature[], statistic: Statistic, from: Loss, to: Loss, what: string, why: string) {
  const findings: Finding[] = [];
  let [reweighted, left] = [from, features];
  while (findings.length < MOST_OF_A_KIND && zOfChange(reweighted, to) > LEAST_Z) {
    const mix = findMix(left, statistic, reweighted, to, LEAST_SHARE * (to.value - from.value));
    if (!mix) break;
    const share = (mix.loss.value - reweighted.value) / (to.value - from.value);
    const { paired, grown } = mix;
    const where = describeSlice(paired.feature, paired.binning, grown.slice);
    const was = total(weightsOf(grown.slice, "inside", paired.before, from.shares));
    const growth = `Cases where ${where} went from ${percent(was)} to ${percent(grown.after)} of the traffic`;
    const message = `${growth}, and ${why}. ${accountsFor(share, what)}`;
    findings.push({ feature: paired.feature.name, kind: "mix", share, where, message });
    [reweighted, left] = [mix.loss, left.filter((other) => other !== paired)];
  }
  return { findings, reweighted, left };
}

/** One cause a feature, largest share first, and then the broken features whose share is not known. */
function withBroken(findings: Finding[], broken: CauseQuery<Rows>["broken"] = []): Cause[] {
  const faults = new Map(broken.map((fault) => [fault.feature, fault]));
  const measured = findings
    .toSorted((a, b) => b.share - a.share)
    .map((finding): Cause => {
      const [fault, share] = [faults.get(finding.feature), Math.min(finding.share, 1)];
      faults.delete(finding.feature);
      if (!fault || (finding.kind === "mix" && share >= REPRODUCES)) return { ...finding, share };
      return { ...finding, kind: "broken", share, message: fault.message };
    });
  const others = [...faults.values()].map(
    ({ feature, where = null, message }): Cause => ({ feature, kind: "broken", share: null, where, message }),
  );
  return [...measured, ...others];
}

/**
 * Why a metric is worse in the window than in the baseline. It works for any metric with an influence function.
 * A mix's share is the part of the change that reweighting reproduces, and a slice's is the part that goes when its
 * rows are left out. For RMSE they are shares of the change in MSE. O(rows × features), on at most 30,000 rows a side.
 */
export function findCauses(metric: string, query: CauseQuery<LabelledRows>): Cause[] {
  const baseline = subsample(query.baseline, query.baseline.labels);
  const window = subsample(query.window, query.window.labels);
  const [old, now] = [metricLoss(query.baseline, baseline, metric), metricLoss(query.window, window, metric)];
  const [from, to] = [old.statistic(baseline.weights), now.statistic(window.weights)];
  if (!from || !to || !(zOfChange(from, to) > LEAST_Z)) return withBroken([], query.broken);

  const features = pairFeatures(query.features, baseline, window);
  const mixes = mixCauses(features, old.statistic, from, to, now.title, "the model was always weaker on such a mix");
  const outputs = pairColumns({ name: "output" }, baseline.predicted, window.predicted);
  const slices: Finding[] = [];
  let [before, after, left] = [mixes.reweighted, to, mixes.left];
  while (slices.length < MOST_OF_A_KIND && zOfChange(before, after) > LEAST_Z) {
    const found = findWorsenedSlice(left, outputs, before, after);
    if (!found) break;
    const { paired, slice } = found;
    const restBefore = old.statistic(weightsOf(slice, "outside", paired.before, before.shares));
    const restAfter = now.statistic(weightsOf(slice, "outside", paired.after, after.shares));
    if (!restBefore || !restAfter) break;
    const share = (after.value - before.value - (restAfter.value - restBefore.value)) / (to.value - from.value);
    if (share < LEAST_SHARE) break;
    const where = describeSlice(paired.feature, paired.binning, slice);
    const was = old.statistic(weightsOf(slice, "inside", paired.before, from.shares));
    const is = now.statistic(weightsOf(slice, "inside", paired.after, to.shares));
    // A slice can lower a ranking metric by being misplaced against the rest, while its own figure holds.
    const figures =
      was && is && is.value > was.value ? `: ${now.title} went from ${old.format(was)} to ${now.format(is)}` : "";
    const message = `The model got worse where ${where}${figures}. ${accountsFor(share, now.title)}`;
    slices.push({ feature: paired.feature.name, kind: "slice", share, where, message });
    [before, after, left] = [restBefore, restAfter, left.filter((other) => other !== paired)];
  }
  return withBroken([...mixes.findings, ...slices], query.broken);
}

/**
 * Why the outputs are distributed differently in the window, with no labels. With `areClasses`,
 * `predicted` is read as categories. PSI is the change in the mean of the log ratio of the two
 * distributions, so it is explained as any mean is, and a share is a part of the PSI.
 */
export function findDriftCauses(query: CauseQuery<Rows>, { areClasses = false } = {}): Cause[] {
  const [baseline, window] = [subsample(query.baseline), subsample(query.window)];
  const output = { name: "output", categories: areClasses ? new Map() : undefined };
  const { size, before, after } = pairColumns(output, baseline.predicted, window.predicted);
  const sharesOf = (bins: Uint8Array, weights: Float64Array) => {
    const weight = total(weights);
    return sumByBin(bins, size, weights).map((sum) => Math.max(sum / weight, PSI_FLOOR));
  };
  const p = sharesOf(before, baseline.weights);
  const logRatios = sharesOf(after, window.weights).map((share, bin) => Math.log(share / at(p, bin)));
  const meanLogRatio = (bins: Uint8Array, weights: Float64Array): Loss => {
    const terms = Float64Array.from(bins, (bin) => at(logRatios, bin));
    const mean = total(product(terms, weights)) / total(weights);
    const effects = terms.map((term) => term - mean);
    return lossOf(mean, bins.length, effects, weights);
  };
  const [from, to] = [meanLogRatio(before, baseline.weights), meanLogRatio(after, window.weights)];
  if (!(zOfChange(from, to) > LEAST_DRIFT_Z)) return withBroken([], query.broken);
  const features = pairFeatures(query.features, baseline, window);
  const statistic: Statistic = (weights) => meanLogRatio(before, weights);
  const { findings } = mixCauses(
    features,
    statistic,
    from,
    to,
    "the predictions",
    "the model always treated them differently",
  );
  return withBroken(findings, query.broken);
}
