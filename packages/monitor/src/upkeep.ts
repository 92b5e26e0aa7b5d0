import { DAY } from "@rocwatch/api";
import type { Store } from "@rocwatch/store";
import { fold } from "./summaries/fold.ts";

/** Folding rewrites whole summaries, so it pays to let changes gather: this many, or for this long. */
const FOLD_AT_CHANGES = 50_000;
const FOLD_AFTER_MS = 5000;

/** How long after its arrival an id can still be labelled, and a reject still be seen. */
const KEEP_MS = 90 * DAY;
const ROWS_PER_EXPIRY = 5000;

/** Folds the models whose changes have waited long enough, or all of them when many are waiting. */
export async function foldDue(store: Store, now: number, signal?: AbortSignal): Promise<void> {
  const due = await store.read(async (tables) => {
    const pending = await tables.changes.pending();
    const isLarge = pending.reduce((sum, row) => sum + row.size, 0) >= FOLD_AT_CHANGES;
    const ids = new Set(
      pending.filter((row) => isLarge || Math.abs(now - row.createdAt) >= FOLD_AFTER_MS).map((row) => row.modelId),
    );
    return ids.size > 0 ? (await tables.models.all()).filter((model) => ids.has(model.id)) : [];
  });
  for (const model of due) if (!signal?.aborted) await fold(store, model);
}

/** Deletes old join rows and rejects, a few at a time so that ingest never waits long. Summaries keep their counts. */
export async function expireDue(store: Store, now: number): Promise<void> {
  for (const table of ["joins", "rejects"] as const) {
    let deleted: number;
    do deleted = await store.write((tables) => tables[table].expire(now - KEEP_MS, ROWS_PER_EXPIRY));
    while (deleted === ROWS_PER_EXPIRY);
  }
}
