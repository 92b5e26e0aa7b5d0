import type { Store } from "@rocwatch/store";
import { compact, LEASE_MS } from "../rollup/compact.ts";

/** Folding rewrites whole summaries, so it pays to let changes gather: this many, or for this long. */
const FOLD_AT_CHANGES = 50_000;
const FOLD_AFTER_MS = 5000;

/** Folds the models whose changes have waited long enough, or all of them when many are waiting. */
export async function compactDue(store: Store, now: number, signal?: AbortSignal): Promise<void> {
  const due = await store.read(async (tables) => {
    const pending = await tables.changes.pending();
    const isLarge = pending.reduce((sum, row) => sum + row.size, 0) >= FOLD_AT_CHANGES;
    const ids = new Set(
      pending.filter((row) => isLarge || Math.abs(now - row.createdAt) >= FOLD_AFTER_MS).map((row) => row.modelId),
    );
    if (ids.size === 0) return [];
    for (const id of await tables.summaries.leased(now)) ids.delete(id);
    return (await tables.models.all()).filter((model) => ids.has(model.id));
  });
  for (const model of due) {
    if (signal?.aborted) return;
    const isOurs = await store.write(({ summaries }) => summaries.lease(model.id, now, Date.now() + LEASE_MS));
    if (isOurs) await compact(store, model, undefined, signal);
  }
}
