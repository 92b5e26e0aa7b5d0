import type { ModelSettings } from "@rocwatch/config";
import { type Incoming, isRejection } from "@rocwatch/events";
import type { Task } from "@rocwatch/metrics";
import type { Tables } from "@rocwatch/store";
import { CardinalityLimiter } from "../join/cardinality-limiter.ts";
import { loadModel, settingsOf } from "../model.ts";
import { settingError } from "../settings.ts";
import { ModelBatch } from "./model-batch.ts";

/** Says what `ingest` would make of events under these settings, and writes nothing. */
export class DryRun {
  readonly #settings: Map<string, ModelSettings>;
  readonly #tasks = new Map<string, Task>();
  readonly #batches = new Map<string, ModelBatch>();

  constructor(models: Record<string, ModelSettings>) {
    this.#settings = new Map(Object.entries(models));
  }

  /** Takes the tasks that a store has fixed, and the settings that it has for other models. Says how many models it has. */
  async learnFrom(tables: Tables): Promise<number> {
    for (const row of await tables.models.all()) {
      const task = (await loadModel(tables, row))?.task;
      if (task) this.#tasks.set(row.name, task);
      if (!this.#settings.has(row.name)) this.#settings.set(row.name, settingsOf(row));
    }
    return this.#tasks.size;
  }

  settingErrors(): string[] {
    return [...this.#settings].flatMap(([name, settings]) => settingError(name, settings, this.#tasks.get(name)) ?? []);
  }

  rejectionReason(event: Incoming["event"]): string | undefined {
    if (event.kind === "rejected") return event.reason;
    const settings = this.#settings.get(event.model) ?? {};
    const batch =
      this.#batches.get(event.model) ??
      new ModelBatch(this.#tasks.get(event.model) ?? settings.task, settings, new CardinalityLimiter([]), []);
    this.#batches.set(event.model, batch);
    const outcome = batch.add(event, { source: "http" });
    return isRejection(outcome) ? outcome.reason : undefined;
  }
}
