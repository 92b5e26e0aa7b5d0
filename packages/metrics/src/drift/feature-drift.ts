import { comparableDistributions, curveDistances } from "./distribution.ts";
import { type FeatureProfile, VALUE_TYPES } from "./feature-profile.ts";
import {
  type CountedBin,
  countBins,
  type FeatureKind,
  type FeatureOptions,
  featureKind,
  joinUnseen,
} from "./shared-bins.ts";

const PSI_FLOOR = 1e-4;
const SHIFTED_PSI = 0.2;

/** A figure is null if a side has no rows, or no numbers where it needs them. Only a numeric feature has numbers. */
export interface FeatureDrift {
  kind: FeatureKind;
  /** A share of the current rows. `min`, `max` and `mean` are also of the current rows. */
  missing: number | null;
  min: number | null;
  max: number | null;
  mean: number | null;
  /** The population stability index over `sharedBins`, with each share floored at 1e-4. */
  psi: number | null;
  /** The Jensen-Shannon distance in base 2, over the same bins. */
  js: number | null;
  /** SciPy's `ks_2samp` statistic and `wasserstein_distance`, over the numbers present. */
  ks: number | null;
  wasserstein: number | null;
  /** Whether PSI is at least 0.2, and well beyond what sampling gives. */
  shifted: boolean;
  /** Whether a side has over 256 distinct values, so that the four distances come from grouped values. */
  approximate: boolean;
}

/**
 * How far `current` lies from `reference`, in time that does not depend on the number of rows.
 *
 * It equals SciPy up to 256 distinct values a side. Past that, the PSI of numbers is within 0.01 or 5%, with two
 * exceptions in which it is too low. Drift inside a cluster is not seen if scattered values make the grid's cells wider
 * than the cluster, and categories that share a cell are counted as one.
 */
export function featureDrift(
  reference: FeatureProfile,
  current: FeatureProfile,
  options: FeatureOptions = {},
): FeatureDrift {
  const kind = featureKind(reference, current, options);
  const { min, max, mean } = kind === "numeric" ? current : { min: null, max: null, mean: null };
  const approximate = VALUE_TYPES.some((type) => reference.cells(type).level + current.cells(type).level > 0);
  const own = { kind, missing: current.rows > 0 ? current.missing / current.rows : null, min, max, mean, approximate };
  const curves = kind === "numeric" ? numericDistances(reference, current) : { ks: null, wasserstein: null };
  if (reference.rows === 0 || current.rows === 0) return { ...own, psi: null, js: null, ...curves, shifted: false };

  const bins = countBins(reference, current, options);
  let psi = 0;
  let divergence = 0;
  for (const bin of joinUnseen(bins)) {
    const [p, q] = [bin.reference / reference.rows, bin.current / current.rows];
    const [flooredP, flooredQ] = [Math.max(p, PSI_FLOOR), Math.max(q, PSI_FLOOR)];
    psi += (flooredQ - flooredP) * Math.log(flooredQ / flooredP);
    divergence += (relativeEntropy(p, (p + q) / 2) + relativeEntropy(q, (p + q) / 2)) / 2;
  }
  const js = Math.sqrt(Math.min(Math.max(divergence / Math.LN2, 0), 1));
  const shifted = psi >= SHIFTED_PSI && isBeyondSampling(psi, bins, reference.rows, current.rows);
  return { ...own, psi, js, ...curves, shifted };
}

function numericDistances(
  reference: FeatureProfile,
  current: FeatureProfile,
): Pick<FeatureDrift, "ks" | "wasserstein"> {
  if (reference.count("number") === 0 || current.count("number") === 0) return { ks: null, wasserstein: null };
  const { ks, wasserstein } = curveDistances(
    ...comparableDistributions(reference.cells("number"), current.cells("number")),
  );
  return { ks, wasserstein: Number.isFinite(wasserstein) ? wasserstein : null };
}

function relativeEntropy(p: number, q: number): number {
  return p > 0 ? p * Math.log(p / q) : 0;
}

/**
 * PSI must be twice what sampling gives on average, and the counts must fail a test of homogeneity at about 1 in
 * 10,000. PSI cannot be that test itself, because its floor inflates an empty bin. Pearson's statistic and the G
 * statistic each run high on some sparse tables, so the smaller is used.
 */
function isBeyondSampling(psi: number, bins: readonly CountedBin[], n: number, m: number): boolean {
  let pearson = 0;
  let g = 0;
  for (const { reference, current } of bins) {
    const pooled = (reference + current) / (n + m);
    pearson += (reference - n * pooled) ** 2 / (n * pooled) + (current - m * pooled) ** 2 / (m * pooled);
    g += 2 * (relativeEntropy(reference, n * pooled) + relativeEntropy(current, m * pooled));
  }
  const degrees = bins.length - 1;
  const critical = degrees + 4 * Math.sqrt(2 * degrees) + 8;
  return psi >= 2 * degrees * (1 / n + 1 / m) && Math.min(pearson, g) > critical;
}
