import type { Note } from "@rocwatch/metrics";
import { effectiveLabel } from "../label-settings.ts";
import { taskModule } from "../tasks/registry.ts";
import type { Label } from "../tasks/task-module.ts";
import { CaseList, type CaseOptions, type Predicted } from "./case-list.ts";

interface ComparedVersion {
  name: string;
  shadow: boolean;
}

/** The ids that two versions both predicted, row by row. */
export class Pairs {
  readonly a: CaseList;
  readonly b: CaseList;
  readonly #options: CaseOptions;
  /** The version whose decisions were acted on: the one that is not a shadow, or else the older. */
  readonly #inUse: ComparedVersion;
  readonly #isAInUse: boolean;

  constructor(options: CaseOptions, a: ComparedVersion, b: ComparedVersion, isAOlder: boolean) {
    this.a = new CaseList(options);
    this.b = new CaseList(options);
    this.#options = options;
    this.#isAInUse = a.shadow === b.shadow ? isAOlder : b.shadow;
    this.#inUse = this.#isAInUse ? a : b;
  }

  /** An id has one label, weight and set of segments. Its weight is the larger one, from the more sampled version. */
  add(a: Predicted, b: Predicted, sent: Label | null): void {
    const { task, policy } = this.#options;
    const label = effectiveLabel(taskModule(task), policy, sent, (this.#isAInUse ? a : b).output);
    if (label === null) return;
    const weight = Math.max(a.weight, b.weight);
    const segments = [...a.segments, ...b.segments.filter((segment) => !a.segments.includes(segment))];
    this.a.add({ output: a.output, weight, segments }, label);
    this.b.add({ output: b.output, weight, segments: [] }, label);
  }

  notes(): Note[] {
    if (this.#options.policy.otherwise !== "prediction") return [];
    const message = `An id without a label counts as ${this.#inUse.name} decided it, which favours that version.`;
    return [{ code: "implied-labels", message }];
  }
}

/** Versions are paired if they share at least half the labels of the one that has fewer, which has `smaller` labels. */
export const isPairable = (shared: number, smaller: number): boolean => shared > 0 && 2 * shared >= smaller;
