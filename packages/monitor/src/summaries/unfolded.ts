import type { ChangeRow, Tables } from "@rocwatch/store";
import type { Change } from "../change.ts";
import { decodeChanges } from "../change-codec.ts";

/** Reads the changes that are not in the summaries yet. A row is decoded once, and forgotten when it has been folded. */
export class Unfolded {
  #decoded = new Map<number, Change[]>();

  async of(tables: Tables, modelId: number): Promise<{ rows: ChangeRow[]; changes: Change[] }> {
    const all = await tables.changes.pending();
    const present = new Set(all.map((row) => row.id));
    const decoded = new Map([...this.#decoded].filter(([id]) => present.has(id)));
    const rows = all.filter((row) => row.modelId === modelId);
    const missing = rows.map((row) => row.id).filter((id) => !decoded.has(id));
    for (const { id, body } of await tables.changes.bodies(missing)) decoded.set(id, decodeChanges(body));
    this.#decoded = decoded;

    const changes: Change[] = [];
    for (const { id, foldedUntil } of rows) {
      for (const change of decoded.get(id) ?? []) if (change.prediction.time >= foldedUntil) changes.push(change);
    }
    return { rows, changes };
  }
}
