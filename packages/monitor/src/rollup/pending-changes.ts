import type { Tables } from "@rocwatch/store";
import { decodeChanges } from "../change-codec.ts";
import { MinuteDelta } from "./minute-delta.ts";

/** Reads the changes that are not in the summaries yet. A row is decoded once, and forgotten when it and all before it are folded. */
export class PendingChanges {
  readonly #decoded = new Map<number, MinuteDelta[]>();

  async of(tables: Tables, modelId: number): Promise<MinuteDelta[]> {
    const oldestId = (await tables.changes.oldestId()) ?? Number.POSITIVE_INFINITY;
    for (const id of this.#decoded.keys()) if (id < oldestId) this.#decoded.delete(id);

    const rows = await tables.changes.pending(modelId);
    // Held apart, since a read of a later snapshot may drop them from the cache while this one waits for the rest.
    const held = new Map(rows.map(({ id }) => [id, this.#decoded.get(id)]));
    const missing = rows.map(({ id }) => id).filter((id) => !held.get(id));
    for (const { id, ...body } of await tables.changes.bodies(missing)) {
      const decoded = this.#decoded.get(id) ?? MinuteDelta.gather(decodeChanges(body));
      held.set(id, decoded);
      this.#decoded.set(id, decoded);
    }
    return rows.flatMap(({ id, compactedUntil }) => held.get(id)?.filter(({ time }) => time >= compactedUntil) ?? []);
  }
}
