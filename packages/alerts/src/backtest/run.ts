import type { Alert } from "@rocwatch/api";
import type { SummarySource } from "@rocwatch/monitor";
import type { AlertRow, Term } from "@rocwatch/store";
import { type AlertInstance, idOf } from "../core/instance.ts";
import type { RuleRuntime } from "../core/rule-type.ts";
import { evaluate } from "../engine/evaluate.ts";
import { raisedEvidence, toAlert } from "../records/alert.ts";

/** Runs rules from a fresh state, in memory. Nothing is stored, and no notification is sent. */
export class BacktestRun {
  readonly #runtimes = new Map<string, RuleRuntime>();
  readonly #rows = new Map<string, AlertRow>();

  /** Advances an instance by up to a day. Returns whether it has more to test. */
  async step(history: SummarySource, instance: AlertInstance, terms: readonly Term[], now: number): Promise<boolean> {
    const runtime = this.#runtimes.get(idOf(instance.version.name, instance.key)) ?? {};
    this.#runtimes.set(idOf(instance.version.name, instance.key), runtime);
    const { changes, more } = await evaluate(history, instance, runtime, {
      now,
      quietUntil: 0,
      mutedUntil: 0,
      terms: async () => terms,
    });
    for (const change of changes) {
      if (change.kind === "fired") this.#rows.set(change.row.id, change.row);
      if (change.kind === "measured") Object.assign(this.#rows.get(change.id) ?? {}, { latest: change.latest });
      if (change.kind === "raised") {
        const row = this.#rows.get(change.id);
        if (row) row.evidence = raisedEvidence(row, change.at) ?? row.evidence;
      }
      if (change.kind === "resolved")
        Object.assign(this.#rows.get(change.id) ?? {}, { resolvedAt: change.at, resolution: change.resolution });
    }
    return more;
  }

  /** Frees the memory of an instance's cache. */
  dropCache({ version, key }: AlertInstance): void {
    Object.assign(this.#runtimes.get(idOf(version.name, key)) ?? {}, { cache: undefined });
  }

  /** Oldest first. */
  alerts(model: string): Alert[] {
    return [...this.#rows.values()].sort((a, b) => a.firedAt - b.firedAt).map((row) => toAlert(model, row));
  }
}
