import type { ChangeRow, Tables } from "@rocwatch/store";
import type { Change } from "../change.ts";
import { decodeChanges } from "../change-codec.ts";

/** Reads the changes that are not in the summaries yet. A row is decoded once, and forgotten when it and all before it are folded. */
export class Unfolded {
  readonly #decoded = new Map<number, Change[]>();

  async of(tables: Tables, modelId: number): Promise<{ rows: ChangeRow[]; changes: Change[] }> {
    const oldestId = (await tables.changes.oldestId()) ?? Number.POSITIVE_INFINITY;
    for (const id of this.#decoded.keys()) if (id < oldestId) this.#decoded.delete(id);

    const rows = await tables.changes.pending(modelId);
    // Held apart, since a read of a later snapshot may drop them from the cache while this one waits for the rest.
    const held = new Map(rows.map(({ id }) => [id, this.#decoded.get(id)]));
    const missing = rows.map(({ id }) => id).filter((id) => !held.get(id));
    for (const { id, ...body } of await tables.changes.bodies(missing)) {
      const decoded = this.#decoded.get(id) ?? decodeChanges(body);
      held.set(id, decoded);
      this.#decoded.set(id, decoded);
    }

    const changes: Change[] = [];
    for (const { id, foldedUntil } of rows) {
      for (const change of held.get(id) ?? []) if (change.prediction.time >= foldedUntil) changes.push(change);
    }
    return { rows, changes };
  }
}
