export interface RocComparison {
  /** A curve contains another when it is nowhere below it, and somewhere above. */
  relation: "equal" | "first-contains" | "second-contains" | "cross";
  /** Where the lead changes hands, from the origin outwards. `ahead` is the curve that is higher after that point. */
  crossings: { fpr: number; tpr: number; ahead: "first" | "second" }[];
}

type Curve = readonly { fpr: number; tpr: number }[];

const ROUNDING = 1e-12;

/** Youden's J as a function of `tpr + fpr`, which has no vertical steps. Call it with ascending values. */
function youdenAlong(curve: Curve): (along: number) => number {
  let next = 1;
  const alongAt = (i: number): number => (curve[i]?.fpr ?? 0) + (curve[i]?.tpr ?? 0);
  const youdenAt = (i: number): number => (curve[i]?.tpr ?? 0) - (curve[i]?.fpr ?? 0);
  return (along) => {
    while (next < curve.length - 1 && alongAt(next) < along) next++;
    const share = (along - alongAt(next - 1)) / (alongAt(next) - alongAt(next - 1)) || 0;
    return youdenAt(next - 1) + share * (youdenAt(next) - youdenAt(next - 1));
  };
}

/**
 * Whether one ROC curve contains the other, so that its model is better at every cost of errors, or else where they
 * cross. This is not a significance test: curves of two samples of one model cross by chance. A lead of no more than
 * `tolerance`, in `tpr - fpr`, is not counted as one. O(n log n).
 */
export function compareRoc(first: Curve, second: Curve, tolerance = ROUNDING): RocComparison {
  if (first.length < 2 || second.length < 2)
    throw new RangeError("both ROC curves must have points, which takes labels of both classes");
  const [youdenOfFirst, youdenOfSecond] = [youdenAlong(first), youdenAlong(second)];
  const crossings: RocComparison["crossings"] = [];
  let previous = { along: 0, youden: 0, gap: 0 };
  let lead = 0;
  for (const along of Float64Array.from([...first, ...second], ({ fpr, tpr }) => fpr + tpr).sort()) {
    const youden = youdenOfFirst(along);
    const gap = youden - youdenOfSecond(along);
    const sign = Math.abs(gap) > tolerance ? Math.sign(gap) : lead;
    if (sign * lead < 0) {
      const share = Math.max(previous.gap / (previous.gap - gap), 0);
      const [sum, difference] = [
        previous.along + share * (along - previous.along),
        previous.youden + share * (youden - previous.youden),
      ];
      crossings.push({
        fpr: (sum - difference) / 2,
        tpr: (sum + difference) / 2,
        ahead: sign > 0 ? "first" : "second",
      });
    }
    lead = sign;
    previous = { along, youden, gap };
  }
  if (crossings.length > 0) return { relation: "cross", crossings };
  return { relation: lead === 0 ? "equal" : lead > 0 ? "first-contains" : "second-contains", crossings };
}
