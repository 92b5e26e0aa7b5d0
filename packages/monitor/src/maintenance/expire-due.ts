import { DAY, HOUR } from "@rocwatch/api";
import type { Store } from "@rocwatch/store";
import { settingsOf } from "../model.ts";
import { expireSample } from "./expire-sample.ts";
import { inSteps } from "./in-steps.ts";

/** How long rejects are kept after they arrive. It is also the default for how long an id can get a label. */
const KEEP_MS = 90 * DAY;
/** A partition that no worker has looked at for this long is no longer waited for. */
const ABANDONED_AFTER_MS = 30 * DAY;
/** Long enough for any transaction in progress to have ended. */
const GRACE_PERIOD_MS = HOUR;

/** Deletes old join rows, sampled rows and rejects, and the rows of deleted models and references. Summaries keep their counts. */
export async function expireDue(store: Store, now: number, signal?: AbortSignal): Promise<void> {
  const { models, expired, deleted } = await store.read(async (tables) => {
    // An id's label may be among the records not read yet, so ids age only as far as Kafka has been read.
    const clock = Math.min(now, (await tables.offsets.readUntil(now - ABANDONED_AFTER_MS)) ?? now);
    const expired = [];
    const models = await tables.models.all();
    for (const model of models) {
      const before = clock - (settingsOf(model).keep ?? KEEP_MS);
      if (await tables.joins.hasExpired(model.id, before)) expired.push({ modelId: model.id, before });
    }
    return { models, expired, deleted: await tables.deletions.unswept() };
  });
  const remove = (step: Parameters<typeof inSteps>[1]): Promise<void> => inSteps(store, step, signal);

  for (const { modelId, before } of expired) await remove(({ joins }, limit) => joins.expire(before, limit, modelId));
  for (const model of models) await expireSample(store, model, now, signal);
  await remove(({ rejects }, limit) => rejects.expire(now - KEEP_MS, limit));
  await remove(({ receipts }, limit) => receipts.expire(now - GRACE_PERIOD_MS, limit));
  for (const { modelId, deletedAt } of deleted) {
    await remove(({ joins }, limit) => joins.expire(Number.MAX_SAFE_INTEGER, limit, modelId));
    await remove(({ deletions }, limit) => deletions.sweep(modelId, limit));
    if (now - deletedAt > GRACE_PERIOD_MS && !signal?.aborted) {
      await store.write(({ deletions }) => deletions.markSwept(modelId));
    }
  }
}
