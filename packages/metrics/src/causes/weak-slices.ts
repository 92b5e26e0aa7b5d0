import { at } from "../numeric/at.ts";
import { total } from "../sketches/score-bins.ts";
import { type Binning, binColumn, binCount, learnBinning } from "./binning.ts";
import { clockTest } from "./clocks.ts";
import { contrasts, zOfContrast } from "./contrast.ts";
import { type Feature, type LabelledRows, subsample } from "./rows.ts";
import { candidateSlices, describeSlice, evidence, isBeyondChance, type Slice, weightsOf } from "./slices.ts";
import { type Loss, metricLoss } from "./statistic.ts";

export interface WeakSlice {
  where: string;
  /** The metric within the slice. */
  value: number;
  /** How many of the given rows are in it. An estimate, past 30,000 rows. */
  labelled: number;
}

interface BinnedFeature {
  feature: Feature;
  binning: Binning;
  bins: Uint8Array;
}

type Condition = BinnedFeature & { slice: Slice; z: number };

const MOST_LISTED = 5;
/** This many slices of one feature are measured, and searched for a worse part by a second feature. */
const SHORTLIST = 6;
const LEAST_SIZE = 10;
/** The second test of a slice that has already passed the corrected one. */
const CONFIRMING_Z = 2;

/** Each feature's slice that most clearly adds to the loss, clearest first. */
function worstOfEach(features: readonly BinnedFeature[], loss: Loss): Condition[] {
  const contrastsOf = contrasts(loss);
  const byEvidence = (a: Condition, b: Condition) => evidence(b.z, b.slice.tries) - evidence(a.z, a.slice.tries);
  return features
    .flatMap((binned) => {
      const size = binCount(binned.binning);
      const contrast = contrastsOf(binned.bins, size);
      const zOf = (slice: Slice) => Math.max(zOfContrast(contrast(slice)), 0);
      const ofBins = Array.from({ length: size }, (_, bin) => zOf({ bins: [bin], tries: 1 }));
      return candidateSlices(binned.binning, (bin) => at(ofBins, bin))
        .map((slice) => ({ ...binned, slice, z: zOf(slice) }))
        .filter(({ z }) => z > 0)
        .sort(byEvidence)
        .slice(0, 1);
    })
    .sort(byEvidence);
}

function isWorse(part: Loss | undefined, whole: Loss | undefined): part is Loss {
  if (!part || !whole || part.size < LEAST_SIZE) return false;
  return part.value - whole.value > CONFIRMING_Z * Math.sqrt(part.variance);
}

/**
 * The slices of one or two features in which a metric is worst, worst first. Each is worse than the whole beyond
 * chance, and a slice of two features is also worse than either alone. O(rows × features), on at most 30,000 rows.
 */
export function findWeakSlices(metric: string, features: readonly Feature[], rows: LabelledRows): WeakSlice[] {
  const sample = subsample(rows, rows.labels);
  const { statistic, valueOfLoss } = metricLoss(rows, sample, metric);
  const whole = statistic(sample.weights);
  if (!whole) return [];
  const isClock = clockTest(sample.times);
  const binned = features.flatMap((feature) => {
    const column = sample.column(feature.name);
    const binning = learnBinning([column], feature.categories !== undefined);
    const bins = binColumn(binning, column);
    return isClock(bins, binCount(binning)) ? [] : { feature, binning, bins };
  });
  const within = ({ slice, bins }: Condition, { shares }: Loss) => statistic(weightsOf(slice, "inside", bins, shares));

  const found = new Map<string, { conditions: Condition[]; loss: Loss }>();
  function add(loss: Loss, ...conditions: Condition[]): void {
    const key = JSON.stringify(conditions.map(({ feature }) => feature.name).sort());
    if (!found.has(key)) found.set(key, { conditions, loss });
  }
  for (const first of worstOfEach(binned, whole).slice(0, SHORTLIST)) {
    const parent = within(first, whole);
    if (!parent) continue;
    if (isBeyondChance(first.z, first.slice.tries * binned.length) && isWorse(parent, whole)) add(parent, first);
    const others = binned.filter(({ feature }) => feature !== first.feature);
    const [second] = worstOfEach(others, parent);
    if (!second || !isBeyondChance(second.z, second.slice.tries * others.length * SHORTLIST)) continue;
    const [both, other] = [within(second, parent), within(second, whole)];
    if (!other || !isWorse(both, whole) || !isWorse(both, parent) || !isWorse(both, other)) continue;
    const z = zOfContrast(contrasts(other)(first.bins, binCount(first.binning))(first.slice));
    if (isBeyondChance(z, first.slice.tries * binned.length)) add(both, first, second);
  }
  return [...found.values()]
    .sort((a, b) => b.loss.value - a.loss.value)
    .slice(0, MOST_LISTED)
    .map(({ conditions, loss }) => ({
      where: conditions.map(({ feature, binning, slice }) => describeSlice(feature, binning, slice)).join(" and "),
      value: valueOfLoss(loss),
      labelled: Math.round(total(loss.shares.map((share, row) => (share > 0 ? at(sample.counts, row) : 0)))),
    }));
}
