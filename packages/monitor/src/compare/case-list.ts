import { type LabelPolicy, MulticlassSummary, type Task } from "@rocwatch/metrics";
import { type Cases, classWeight } from "@rocwatch/metrics/internal";
import type { Output, Prediction, Truth } from "../change.ts";
import { Column } from "../offline/column.ts";

export type Predicted = Pick<Prediction, "output" | "weight" | "segments">;

/** The label that counts: the one that came, else that of `labels.otherwise`, else none. */
export function countedTruth(sent: Truth | null, [, decision]: Output, { otherwise }: LabelPolicy): Truth | null {
  return sent ?? (otherwise === "negative" ? false : otherwise === "prediction" ? decision : null);
}

export interface CaseRules {
  task: Task;
  policy: LabelPolicy;
  /** How to keep class scores, which only the metrics without a test need. Default: not at all. */
  classScores?: "exact" | "sketched";
}

/** One version's labelled predictions, in columns. */
export class CaseList {
  /** By `name:value`, its rows. */
  readonly segments = new Map<string, number[]>();
  readonly classSummary: MulticlassSummary | undefined;
  readonly #rules: CaseRules;
  readonly #classes = new Map<string, number>();
  readonly #labels = new Column(Float64Array);
  readonly #decisions = new Column(Uint16Array);
  readonly #outputs = new Column(Float64Array);
  readonly #weights = new Column(Float64Array);

  constructor(rules: CaseRules) {
    this.#rules = rules;
    const { task, classScores } = rules;
    if (task === "multiclass" && classScores)
      this.classSummary = new MulticlassSummary({ exact: classScores === "exact" });
  }

  get length(): number {
    return this.#labels.length;
  }

  add({ output: [output, decision], weight: own, segments }: Predicted, truth: Truth): void {
    const className = typeof truth === "boolean" ? (truth ? "positive" : "negative") : String(truth);
    const weight = own * classWeight(this.#rules.policy, className);
    const row = this.#labels.push(this.#toNumber(truth));
    this.#decisions.push(this.#toNumber(decision ?? 0));
    this.#weights.push(weight);
    for (const segment of segments) if (!this.segments.get(segment)?.push(row)) this.segments.set(segment, [row]);
    if (typeof output === "number") {
      this.#outputs.push(output);
      return;
    }
    this.#outputs.push(output ? (output.find(([name]) => name === truth)?.[1] ?? 0) : Number.NaN);
    this.classSummary?.update({ scores: output, decision: String(decision), label: className, weight });
  }

  /** Of these ascending rows, or of all. */
  cases(rows?: readonly number[]): Cases {
    const picked = rows ? Int32Array.from(rows) : new Int32Array(this.length).map((_, row) => row);
    return {
      task: this.#rules.task,
      labels: this.#labels.pick(picked),
      decisions: this.#decisions.pick(picked),
      outputs: this.#outputs.pick(picked),
      weights: this.#weights.pick(picked),
    };
  }

  #toNumber(truth: Truth): number {
    if (typeof truth !== "string") return Number(truth);
    return this.#classes.get(truth) ?? this.#classes.set(truth, this.#classes.size).size - 1;
  }
}
