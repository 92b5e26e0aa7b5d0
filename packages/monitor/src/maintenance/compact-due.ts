import type { Store } from "@rocwatch/store";
import { compact, LEASE_MS } from "./compact.ts";
import { compactProfiles } from "./compact-profiles.ts";

/** Compaction rewrites whole buckets, so it waits until this many changes are pending, or one has waited this long. */
const COMPACT_AT_CHANGES = 50_000;
const COMPACT_AFTER_MS = 5000;

/** Compacts the models whose changes have waited long enough, or all of them when many are waiting. */
export async function compactDue(store: Store, now: number, signal?: AbortSignal): Promise<void> {
  const due = await store.read(async (tables) => {
    const pending = await tables.changes.pending();
    const isLarge = (await tables.changes.backlog()) >= COMPACT_AT_CHANGES;
    const ids = new Set(
      [...pending, ...(await tables.profileChanges.waiting())]
        .filter((row) => isLarge || Math.abs(now - row.createdAt) >= COMPACT_AFTER_MS)
        .map((row) => row.modelId),
    );
    if (ids.size === 0) return [];
    for (const id of await tables.compactions.leased(now)) ids.delete(id);
    return (await tables.models.all()).filter((model) => ids.has(model.id));
  });
  for (const model of due) {
    if (signal?.aborted) return;
    const hasLease = await store.write(({ compactions }) => compactions.lease(model.id, now, Date.now() + LEASE_MS));
    if (!hasLease) continue;
    await compactProfiles(store, model, signal);
    await compact(store, model, undefined, signal);
  }
}
