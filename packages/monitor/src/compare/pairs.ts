import type { Note } from "@rocwatch/metrics";
import type { Truth } from "../change.ts";
import { CaseList, type CaseRules, countedTruth, type Predicted } from "./case-list.ts";

interface Contender {
  name: string;
  shadow: boolean;
}

/** The ids that two versions both predicted, row by row. */
export class Pairs {
  readonly a: CaseList;
  readonly b: CaseList;
  readonly #rules: CaseRules;
  /** The version whose decisions were acted on: one that is no shadow, and else the older. */
  readonly #inUse: Contender;
  readonly #isAInUse: boolean;

  constructor(rules: CaseRules, a: Contender, b: Contender, isAOlder: boolean) {
    this.a = new CaseList(rules);
    this.b = new CaseList(rules);
    this.#rules = rules;
    this.#isAInUse = a.shadow === b.shadow ? isAOlder : b.shadow;
    this.#inUse = this.#isAInUse ? a : b;
  }

  /** An id has one label, weight and set of segments. Its weight is the larger, as that version logs the fewer ids. */
  add(a: Predicted, b: Predicted, sent: Truth | null): void {
    const truth = countedTruth(sent, (this.#isAInUse ? a : b).output, this.#rules.policy);
    if (truth === null) return;
    const weight = Math.max(a.weight, b.weight);
    const segments = [...a.segments, ...b.segments.filter((segment) => !a.segments.includes(segment))];
    this.a.add({ output: a.output, weight, segments }, truth);
    this.b.add({ output: b.output, weight, segments: [] }, truth);
  }

  notes(): Note[] {
    if (this.#rules.policy.otherwise !== "prediction") return [];
    const message = `An id without a label counts as ${this.#inUse.name} decided it, which favours that version.`;
    return [{ code: "implied-labels", message }];
  }
}

/** The rule for pairing. `smaller` is the number of labels of the version that has fewer. */
export const isPairable = (shared: number, smaller: number): boolean => shared > 0 && 2 * shared >= smaller;
