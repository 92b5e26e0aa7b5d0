import type { Alert } from "@rocwatch/api";
import type { SummarySource } from "@rocwatch/monitor";
import type { AlertRow, Term } from "@rocwatch/store";
import { watch } from "../engine/evaluate.ts";
import { idOf, type Subject } from "../engine/instances.ts";
import type { Standing } from "../event-time/step-by-day.ts";
import { toAlert } from "../records/alert.ts";

/** Rules that start afresh and keep everything in memory, so that nothing is stored and nobody is told. */
export class Trial {
  readonly #standings = new Map<string, Standing>();
  readonly #rows = new Map<string, AlertRow>();

  /** Advances a subject by up to a day. True while it has more to test. */
  async step(past: SummarySource, subject: Subject, terms: readonly Term[], now: number): Promise<boolean> {
    const standing = this.#standings.get(idOf(subject.version.name, subject.key)) ?? {};
    this.#standings.set(idOf(subject.version.name, subject.key), standing);
    const { changes, more } = await watch(past, subject, standing, {
      now,
      quietUntil: 0,
      mutedUntil: 0,
      terms: async () => terms,
    });
    for (const change of changes) {
      if (change.kind === "fired") this.#rows.set(change.row.id, change.row);
      if (change.kind === "measured") Object.assign(this.#rows.get(change.id) ?? {}, { latest: change.latest });
      if (change.kind === "resolved")
        Object.assign(this.#rows.get(change.id) ?? {}, { resolvedAt: change.at, resolution: change.resolution });
    }
    return more;
  }

  /** Frees what a subject has cached. */
  rest({ version, key }: Subject): void {
    Object.assign(this.#standings.get(idOf(version.name, key)) ?? {}, { memory: undefined });
  }

  /** Oldest first. */
  alerts(model: string): Alert[] {
    return [...this.#rows.values()].sort((a, b) => a.firedAt - b.firedAt).map((row) => toAlert(model, row));
  }
}
