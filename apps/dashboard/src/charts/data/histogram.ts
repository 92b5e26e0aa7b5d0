import { scaleLinear } from "d3-scale";

/** Weights at ascending values. The values are exact, or else the lower edges of a sketch's bins. */
export interface Distribution {
  at: ArrayLike<number>;
  weight: ArrayLike<number>;
  exact: boolean;
}

export interface Bar {
  from: number;
  to: number;
  /** The bar's share of each distribution's total weight. Null for an empty distribution. */
  shares: (number | null)[];
}

const BARS = 40;
/** So that the width of a domain is still a finite number. */
const LARGEST = 1e300;

export const totalOf = ({ weight }: Distribution): number => Array.from(weight).reduce((sum, one) => sum + one, 0);

/**
 * A rounded range that leaves out at most `tail` of each distribution on each side, so that an outlier does not squeeze
 * the rest.
 */
export function domainOf(all: Distribution[], tail = 0.002): [number, number] {
  let [low, high] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (const one of all) {
    const total = totalOf(one);
    for (let i = 0, below = 0; i < one.at.length; i++) {
      const [value = 0, weight = 0] = [one.at[i], one.weight[i]];
      if (weight > 0 && below + weight > tail * total && below < (1 - tail) * total)
        [low, high] = [Math.min(low, value), Math.max(high, value)];
      below += weight;
    }
  }
  if (low > high) return [0, 1];
  [low = 0, high = 0] = [low, high].map((end) => Math.min(Math.max(end, -LARGEST), LARGEST));
  const room = low < high ? 0 : Math.abs(low) / 10 || 1;
  const [from = 0, to = 1] = scaleLinear([low - room, high + room], [0, 1])
    .nice(10)
    .domain();
  return [from, to];
}

export const ticksOf = (domain: [number, number], count = 5): number[] => scaleLinear(domain, [0, 1]).ticks(count);

/** The distributions on the same bars. What lies beyond the domain counts in the bar at that end. */
export function histogram(all: Distribution[], [low, high]: [number, number]): Bar[] {
  const inner = ticksOf([low, high], BARS).filter((edge) => edge > low && edge < high);
  const edges = [low, ...inner, high];
  const shares = all.map((one) => {
    const total = totalOf(one);
    const below = [0, ...inner.map((edge) => weightBelow(one, edge)), total];
    return edges.map((_, i) => (total > 0 ? ((below[i + 1] ?? 0) - (below[i] ?? 0)) / total : null));
  });
  return edges.slice(1).map((to, i) => ({ from: edges[i] ?? to, to, shares: shares.map((one) => one[i] ?? null) }));
}

/**
 * The weight below `edge`. A sketch's bin is spread evenly over its width, estimated from its neighbours, to avoid
 * aliasing with the bars.
 */
function weightBelow({ at, weight, exact }: Distribution, edge: number): number {
  let sum = 0;
  for (let i = 0; i < at.length && (at[i] ?? 0) < edge; i++) {
    const start = at[i] ?? 0;
    const width = exact ? 0 : Math.min((at[i + 1] ?? start) - start, 2 * (start - (at[i - 1] ?? start)));
    sum += (weight[i] ?? 0) * Math.min((edge - start) / width, 1);
  }
  return sum;
}
