import type { CompareResponse } from "@rocwatch/api";
import { compareRoc, rocCurve, type ThresholdSource } from "@rocwatch/metrics";
import { thinCounts } from "@rocwatch/metrics/internal";

const POINTS_DRAWN = 200;
const POINTS_COMPARED = 2000;
/** Smaller gaps are ignored, because any two curves touch near the corners, where a few samples decide them. */
const LEAST_LEAD = 0.005;

const RELATIONS = {
  equal: "equal",
  "first-contains": "a-contains",
  "second-contains": "b-contains",
  cross: "cross",
} as const;

type Curves = NonNullable<CompareResponse["curves"]>;

function describe(
  { relation, crossings }: Pick<Curves, "relation" | "crossings">,
  names: { a: string; b: string },
): string {
  if (relation === "equal") return "The ROC curves are the same, to within half a point.";
  const [first] = crossings;
  if (!first) {
    const [outer, inner] = relation === "a-contains" ? [names.a, names.b] : [names.b, names.a];
    return `The ROC curve of ${outer} contains that of ${inner}: it is ahead or level at every false positive rate.`;
  }
  if (crossings.length > 1)
    return `The ROC curves cross ${crossings.length} times, so neither version is ahead throughout.`;
  const [below, above] = [names[first.ahead === "a" ? "b" : "a"], names[first.ahead]];
  return `The ROC curves cross: ${below} is ahead up to a false positive rate of about ${(100 * first.fpr).toPrecision(2)}%, and ${above} from there on.`;
}

export function compareCurves(
  a: ThresholdSource,
  b: ThresholdSource,
  names: { a: string; b: string },
): Curves | undefined {
  const [first, second] = [rocCurve(thinCounts(a, POINTS_COMPARED)), rocCurve(thinCounts(b, POINTS_COMPARED))];
  if (first.length === 0 || second.length === 0) return undefined;
  const found = compareRoc(first, second, LEAST_LEAD);
  const shape = {
    relation: RELATIONS[found.relation],
    crossings: found.crossings.map((point) => ({
      ...point,
      ahead: point.ahead === "first" ? ("a" as const) : ("b" as const),
    })),
  };
  return { a: thinCounts(a, POINTS_DRAWN), b: thinCounts(b, POINTS_DRAWN), ...shape, message: describe(shape, names) };
}
