import { type IngestAnswer, writeTime } from "@rocwatch/api";
import { readWorkers } from "@rocwatch/monitor";
import type { Store } from "@rocwatch/store";

export const SAMPLE_MS = 5000;
const SAMPLES_KEPT = 720;

/** How fast the store's totals grow. They are sampled, as an event's own time says nothing of when it was stored. */
export class RateSampler {
  readonly rates: IngestAnswer["rates"] = [];
  readonly #store: Store;
  #before: { now: number; predictions: number; labelled: number; rejectId: number } | undefined;

  constructor(store: Store) {
    this.#store = store;
  }

  async sample(now: number): Promise<void> {
    const { totals, rejectId, workers } = await this.#store.read(async (tables) => ({
      totals: await tables.predictions.totals(),
      rejectId: (await tables.rejects.page(1, 0))[0]?.id ?? 0,
      workers: await readWorkers(tables, now),
    }));
    const before = this.#before;
    const after = { now, ...totals, rejectId: Math.max(rejectId, before?.rejectId ?? 0) };
    this.#before = after;
    if (!before || now <= before.now) return;
    const rate = (count: "predictions" | "labelled" | "rejectId"): number =>
      Math.max((1000 * (after[count] - before[count])) / (now - before.now), 0);
    const lags = new Map(workers.map(({ group, lag }) => [group, lag]));
    const lag = [...lags.values()].reduce((sum, records) => sum + records, 0);
    this.rates.push({
      time: writeTime(now),
      predictions: rate("predictions"),
      labels: rate("labelled"),
      rejects: rate("rejectId"),
      lag,
    });
    if (this.rates.length > SAMPLES_KEPT) this.rates.shift();
  }
}
