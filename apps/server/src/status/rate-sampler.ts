import { type IngestResponse, totalLag, writeTime } from "@rocwatch/api";
import { readWorkers } from "@rocwatch/monitor";
import type { Store } from "@rocwatch/store";

export const SAMPLE_MS = 5000;
const SAMPLES_KEPT = 720;

/** How fast the store's totals grow. They are sampled, as an event's own time says nothing of when it was stored. */
export class RateSampler {
  readonly rates: IngestResponse["rates"] = [];
  readonly #store: Store;
  #before: { now: number; predictions: number; labelled: number; rejects: number } | undefined;

  constructor(store: Store) {
    this.#store = store;
  }

  async sample(now: number): Promise<void> {
    const { totals, rejects, workers } = await this.#store.read(async (tables) => ({
      totals: await tables.predictions.totals(),
      rejects: (await tables.rejects.totals()).arrived,
      workers: await readWorkers(tables, now),
    }));
    const before = this.#before;
    const after = { now, ...totals, rejects };
    this.#before = after;
    if (!before || now <= before.now) return;
    const rate = (count: "predictions" | "labelled" | "rejects"): number =>
      Math.max((1000 * (after[count] - before[count])) / (now - before.now), 0);
    this.rates.push({
      time: writeTime(now),
      predictions: rate("predictions"),
      labels: rate("labelled"),
      rejects: rate("rejects"),
      lag: totalLag(workers),
    });
    if (this.rates.length > SAMPLES_KEPT) this.rates.shift();
  }
}
