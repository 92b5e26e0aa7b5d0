import type { Alert } from "@rocwatch/api";
import { isReadingBacklog, MonitorError, Reader } from "@rocwatch/monitor";
import type { Store } from "@rocwatch/store";
import { ModelWatch } from "./model-watch.ts";
import type { Route } from "./notices.ts";

/** Runs every model's rules over whatever is new in the store. Several may run at once: each change is recorded by one. */
export class Evaluator {
  readonly #store: Store;
  readonly #reader: Reader;
  readonly #routes: readonly Route[];
  readonly #watches = new Map<string, ModelWatch>();

  /** An announced change is put in the outbox of the channels that its rule names, or else of those in `routes`. */
  constructor(store: Store, routes: readonly Route[]) {
    this.#store = store;
    this.#reader = new Reader(store);
    this.#routes = routes;
  }

  /** Resolves with the alerts that were announced. A model whose rules fail does not hold up the others, and its error is thrown last. */
  async run(now: number, signal?: AbortSignal): Promise<Alert[]> {
    if (await this.#store.read((tables) => isReadingBacklog(tables, now))) return [];
    const revisions = await this.#reader.revisions();
    for (const name of this.#watches.keys()) if (!revisions.has(name)) this.#watches.delete(name);
    const announced: Alert[] = [];
    let failure: unknown;
    for (const [name, revision] of revisions) {
      const watch = this.#watches.get(name) ?? new ModelWatch(name, this.#store, this.#reader, this.#routes);
      this.#watches.set(name, watch);
      try {
        announced.push(...(await watch.run(revision, now, signal)));
      } catch (error) {
        const wasDeleted = error instanceof MonitorError && error.code === "not-found";
        if (!wasDeleted) failure ??= error;
      }
    }
    if (failure) throw failure;
    return announced;
  }
}
