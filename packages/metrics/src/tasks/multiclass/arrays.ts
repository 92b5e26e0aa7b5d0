import { badItem, commonLength, readClass, requireNumbers, requireWeights } from "../../core/columns.ts";
import { type ClassScores, MulticlassSummary, topClass } from "./summary.ts";

type ClassName = string | number | boolean;

export interface MulticlassData {
  labels: ArrayLike<ClassName>;
  /** The classes that were decided. Default: the highest of each row of `scores`. */
  predictions?: ArrayLike<ClassName>;
  /** A row of probabilities for each sample, as from `predict_proba`. */
  scores?: ArrayLike<ArrayLike<number>>;
  /** The class of each column of `scores`. Default: 0, 1, 2 and so on. */
  classes?: ArrayLike<ClassName>;
  weights?: ArrayLike<number>;
}

function classAt(name: string, column: ArrayLike<ClassName>, index: number): string {
  const found = readClass(column[index]);
  if (found === undefined) throw badItem(name, index, "a class", column[index]);
  return found;
}

/** `withScores: false` skips the ranking by class, which costs far more than all the rest. */
export function summariseClasses(
  { labels, predictions, scores, classes, weights }: MulticlassData,
  withScores = true,
): MulticlassSummary {
  const length = commonLength(labels, { predictions, scores, weights });
  if (!predictions && !scores) throw new TypeError("predictions or scores must be given");
  requireWeights(weights);
  const names = Array.from(classes ?? scores?.[0] ?? [], (_, i) =>
    classes ? classAt("classes", classes, i) : String(i),
  );
  const known = new Set(names);
  const repeated = names.findIndex((name, i) => names.indexOf(name) < i);
  if (repeated >= 0) throw badItem("classes", repeated, "different from the others", names[repeated]);

  function scoresAt(index: number, label: string): ClassScores {
    const row = scores?.[index];
    if (!row?.length || row.length !== names.length)
      throw badItem("scores", index, `a row of ${names.length} numbers`, row?.length ?? row);
    requireNumbers(`scores[${index}]`, row);
    if (!classes && !known.has(label))
      throw badItem("labels", index, "a column number of scores, unless classes is set", label);
    return names.map((name, column) => [name, row[column] ?? 0]);
  }

  const summary = new MulticlassSummary({ exact: true });
  for (let i = 0; i < length; i++) {
    const label = classAt("labels", labels, i);
    const row = scores ? scoresAt(i, label) : [];
    const decision = predictions ? classAt("predictions", predictions, i) : topClass(row);
    summary.update({ label, decision, scores: scores && withScores ? row : null, weight: weights?.[i] });
  }
  return summary;
}
