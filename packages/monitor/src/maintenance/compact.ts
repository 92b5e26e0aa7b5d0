import type { Summary } from "@rocwatch/metrics";
import type { ModelRow, Store, Tables } from "@rocwatch/store";
import type { Change } from "../change.ts";
import { loadModel } from "../model.ts";
import { Deltas } from "../rollup/deltas.ts";
import { type QualityKind, qualityKind } from "../rollup/quality-kind.ts";
import { ALL_EVENTS } from "../rollup/range-summary.ts";
import { expireBuckets } from "../rollup/stored-buckets.ts";
import { Tiers } from "../rollup/tiers.ts";
import { inSteps, ROWS_PER_STEP } from "./in-steps.ts";
import { inTimeOrder } from "./in-time-order.ts";

const BUCKETS_PER_STEP = 1000;
/** Each step renews the lease, which only avoids duplicate work. Correctness comes from compare-and-set on `folds.revision`. */
export const LEASE_MS = 10_000;

/**
 * Moves a model's pending changes into its buckets. Queries give the same answers before, during and after.
 *
 * Changes are taken in order of prediction time, so scattered late labels rewrite each bucket about once. Each step
 * touches a limited number of buckets. It is computed without a lock, and committed together with the time that
 * compaction has reached. If two processes compact a model at once, the one that commits second stops.
 */
export async function compact(
  store: Store,
  row: ModelRow,
  bucketsPerStep = BUCKETS_PER_STEP,
  signal?: AbortSignal,
): Promise<void> {
  const { model, revision, rows } = await store.read(async (tables) => ({
    model: await loadModel(tables, row),
    revision: await tables.compactions.revision(row.id),
    rows: await tables.changes.pendingBodies(row.id),
  }));
  if (!model || rows.length === 0)
    return void (await store.write(({ compactions }) => compactions.claim(row.id, revision)));
  const ids = rows.map(({ id }) => id);
  const kind = qualityKind(model.task);
  const tiers = new Tiers(model.newestAt, kind.tiers);
  const expire = ({ summaries }: Tables, limit: number) => expireBuckets(summaries, model.id, tiers, limit);

  let [expectedRevision, expired] = [revision, 0];
  for (const { deltas, until } of steps(inTimeOrder(rows), kind, tiers, bucketsPerStep)) {
    const updated = await store.read(({ summaries }) => deltas.mergedWith(summaries, model.id));
    const isLast = until === undefined || signal?.aborted;
    const isCommitted = await store.write(async (tables) => {
      const leasedUntil = isLast ? 0 : Date.now() + LEASE_MS;
      if (!(await tables.compactions.claim(model.id, expectedRevision++, leasedUntil))) return false;
      await tables.summaries.put(model.id, updated);
      await (until === undefined ? tables.changes.remove(ids) : tables.changes.markCompacted(ids, until));
      if (until === undefined) expired = await expire(tables, ROWS_PER_STEP);
      return true;
    });
    if (!isCommitted || isLast) break;
  }
  if (expired === ROWS_PER_STEP) await inSteps(store, expire, signal);
}

/** `until` is the time of the first change that is left for a later step. */
function* steps(
  sorted: Iterable<Change>,
  kind: QualityKind,
  tiers: Tiers,
  limit: number,
): Generator<{ deltas: Deltas<Summary, Change>; until?: number }> {
  let deltas = new Deltas(kind, tiers);
  let previous = 0;
  for (const change of sorted) {
    const { version, time, segments } = change.prediction;
    if (deltas.size >= limit && tiers.floor(time) > previous) {
      yield { deltas, until: time };
      deltas = new Deltas(kind, tiers);
    }
    deltas.add(version, ALL_EVENTS, time, change);
    for (const segment of segments) deltas.add(version, segment, time, change);
    previous = time;
  }
  yield { deltas };
}
