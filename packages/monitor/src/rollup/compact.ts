import { HOUR, MINUTE } from "@rocwatch/api";
import { decodeSummary } from "@rocwatch/metrics";
import type { ModelRow, Store, SummaryRow, Tables } from "@rocwatch/store";
import type { Change } from "../change.ts";
import { inSteps, ROWS_PER_STEP } from "../maintenance/in-steps.ts";
import { loadModel, type Model } from "../model.ts";
import { Deltas, type Track } from "./deltas.ts";
import { inTimeOrder } from "./in-time-order.ts";
import { Tiers } from "./tiers.ts";

const BUCKETS_PER_STEP = 1000;
/** Each step renews it. It only saves work: what keeps the counts right is the claim on each turn. */
export const LEASE_MS = 10_000;

/**
 * Moves a model's waiting changes into its summaries. Answers are the same before, during and after.
 *
 * It sweeps the changes in order of prediction time, so scattered late labels rewrite each summary about once.
 * A step is bounded by the buckets that it touches. It is worked out with no lock held, and then committed together
 * with a mark of how far the sweep has come. A lease keeps other processes away, and if two do fold at once, the slower stops.
 */
export async function compact(
  store: Store,
  row: ModelRow,
  bucketsPerStep = BUCKETS_PER_STEP,
  signal?: AbortSignal,
): Promise<void> {
  const { model, revision, rows } = await store.read(async (tables) => ({
    model: await loadModel(tables, row),
    revision: await tables.summaries.revision(row.id),
    rows: await tables.changes.whole(row.id),
  }));
  if (!model || rows.length === 0)
    return void (await store.write(({ summaries }) => summaries.claim(row.id, revision)));
  const ids = rows.map(({ id }) => id);
  const tiers = new Tiers(model.newestAt);

  async function expire({ summaries }: Tables, limit: number): Promise<number> {
    const minutes = await summaries.expire(row.id, MINUTE, tiers.minutesFrom, limit);
    return minutes + (await summaries.expire(row.id, HOUR, tiers.hoursFrom, limit - minutes));
  }

  let [turn, expired] = [revision, 0];
  for (const { tracks, until } of steps(inTimeOrder(rows), model, tiers, bucketsPerStep)) {
    const updated = await mergeIntoStored(store, model.id, tracks);
    const isLast = until === undefined || signal?.aborted;
    const won = await store.write(async (tables) => {
      if (!(await tables.summaries.claim(model.id, turn++, isLast ? 0 : Date.now() + LEASE_MS))) return false;
      await tables.summaries.put(model.id, updated);
      await (until === undefined ? tables.changes.remove(ids) : tables.changes.markCompacted(ids, until));
      if (until === undefined) expired = await expire(tables, ROWS_PER_STEP);
      return true;
    });
    if (!won || isLast) break;
  }
  if (expired === ROWS_PER_STEP) await inSteps(store, expire, signal);
}

/** `until` is the time of the first change that is left for a later step. */
function* steps(
  sorted: Iterable<Change>,
  model: Model,
  tiers: Tiers,
  limit: number,
): Generator<{ tracks: Track[]; until?: number }> {
  let deltas = new Deltas(model.task, tiers);
  let previous = 0;
  for (const change of sorted) {
    const { time } = change.prediction;
    if (deltas.size >= limit && tiers.floor(time) > previous) {
      yield { tracks: deltas.rollUp(), until: time };
      deltas = new Deltas(model.task, tiers);
    }
    deltas.add(change);
    previous = time;
  }
  yield { tracks: deltas.rollUp() };
}

function mergeIntoStored(store: Store, modelId: number, tracks: Track[]): Promise<SummaryRow[]> {
  return store.read(async (tables) => {
    const updated: SummaryRow[] = [];
    for (const { buckets, ...key } of tracks) {
      for (const { start, body } of await tables.summaries.at(modelId, key, [...buckets.keys()])) {
        buckets.get(start)?.merge(decodeSummary(body));
      }
      for (const [start, summary] of buckets) {
        updated.push({
          ...key,
          start,
          predictions: summary.predictions,
          labelled: summary.labelled,
          body: summary.encode(),
        });
      }
      buckets.clear();
    }
    return updated;
  });
}
