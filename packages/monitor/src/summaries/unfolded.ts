import type { ChangeRow, Tables } from "@rocwatch/store";
import type { Change } from "../change.ts";
import { decodeChanges } from "../change-codec.ts";

/** Reads the changes that are not in the summaries yet. A row is decoded once, and forgotten when it and all before it are folded. */
export class Unfolded {
  readonly #decoded = new Map<number, Change[]>();
  #oldestId: number | undefined;

  async of(tables: Tables, modelId: number): Promise<{ rows: ChangeRow[]; changes: Change[] }> {
    const decoded = this.#decoded;
    const oldestId = await tables.changes.oldestId();
    if (oldestId !== this.#oldestId)
      for (const id of decoded.keys()) if (oldestId === undefined || id < oldestId) decoded.delete(id);
    this.#oldestId = oldestId;

    const rows = await tables.changes.pending(modelId);
    const missing = rows.map((row) => row.id).filter((id) => !decoded.has(id));
    for (const { id, body } of await tables.changes.bodies(missing)) decoded.set(id, decodeChanges(body));

    const changes: Change[] = [];
    for (const { id, foldedUntil } of rows) {
      for (const change of decoded.get(id) ?? []) if (change.prediction.time >= foldedUntil) changes.push(change);
    }
    return { rows, changes };
  }
}
