import { randomUUID } from "node:crypto";
import { MINUTE } from "@rocwatch/api";
import type { Summary } from "@rocwatch/metrics";
import type { Tables } from "@rocwatch/store";
import { decodeChanges } from "../change-codec.ts";
import type { Model } from "../model.ts";
import { MinuteDelta } from "./minute-delta.ts";
import { qualityKind } from "./quality-kind.ts";
import type { BucketSource } from "./range-summary.ts";
import { readBuckets } from "./stored-buckets.ts";

/** Reads one store's quality summaries: its buckets, together with the changes that are not compacted into them yet. */
export class StoredSummaries {
  /** Keeps this store's cache entries apart from another's. Within a store, a model's id is never reused. */
  readonly #id = randomUUID();
  /** Decoded rows of the change log, by id. A row is dropped once it and all earlier rows have been compacted. */
  readonly #decoded = new Map<number, MinuteDelta[]>();

  async source(tables: Tables, model: Model): Promise<BucketSource<Summary>> {
    const pending = await this.#pending(tables, model);
    return {
      id: `${this.#id} ${model.id}`,
      async read(selection, runs) {
        const [from, to, versions] = [runs[0]?.from ?? 0, runs.at(-1)?.to ?? 0, new Set(selection.versions)];
        const deltas = pending
          .filter(({ version, start }) => versions.has(version) && start >= from && start < to)
          .flatMap((delta) => delta.inSegment(selection.segment) ?? []);
        return [...(await readBuckets(tables.summaries, model, selection, runs)), ...deltas];
      },
    };
  }

  async #pending({ changes }: Tables, model: Model): Promise<MinuteDelta[]> {
    const oldestId = (await changes.oldestId()) ?? Number.POSITIVE_INFINITY;
    for (const id of this.#decoded.keys()) if (id < oldestId) this.#decoded.delete(id);

    const rows = await changes.pending(model.id);
    // A local copy, because a read of a later snapshot may evict these while this read waits for the missing ones.
    const byId = new Map(rows.map(({ id }) => [id, this.#decoded.get(id)]));
    const missing = rows.map(({ id }) => id).filter((id) => !byId.get(id));
    for (const { id, ...body } of await changes.bodies(missing)) {
      const decoded = this.#decoded.get(id) ?? MinuteDelta.group(qualityKind(model.task), decodeChanges(body));
      byId.set(id, decoded);
      this.#decoded.set(id, decoded);
    }
    // `compactedUntil` is the time of the first change left, which may lie anywhere in its minute.
    return rows.flatMap((row) => byId.get(row.id)?.filter(({ start }) => start + MINUTE > row.compactedUntil) ?? []);
  }
}
