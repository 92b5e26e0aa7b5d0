import { type IngestResponse, type RejectsResponse, writeTime } from "@rocwatch/api";
import type { Store, Tables } from "@rocwatch/store";

const RAW_BYTES_SHOWN = 2048;
/** `/ingest` names the ids of this many of the newest rejects. */
const IDS_LISTED = 5000;

export function readRejects(store: Store, limit: number, before?: number, cause?: string): Promise<RejectsResponse> {
  return store.read(async (tables) => {
    const rows = await tables.rejects.page(limit + 1, RAW_BYTES_SHOWN, before, { cause });
    const rejects = rows.slice(0, limit).map((row) => ({
      ...row,
      receivedAt: writeTime(row.receivedAt),
      origin: JSON.parse(row.origin),
      raw: new TextDecoder().decode(row.raw),
    }));
    const { count, kept } = await tables.rejects.totals({ cause });
    return { total: count, kept, rejects, next: rows.length > limit ? (rejects.at(-1)?.id ?? null) : null };
  });
}

export async function readRejectReasons(tables: Tables): Promise<Pick<IngestResponse, "reasons" | "grouped">> {
  const newest = await tables.rejects.page(IDS_LISTED, 0);
  const ids = new Map<string, number[]>();
  for (const { id, cause } of newest) if (!ids.get(cause)?.push(id)) ids.set(cause, [id]);
  const reasons = (await tables.rejects.causes()).map(({ cause, model, reason, kept, dropped, newestAt }) => {
    return {
      cause,
      model,
      reason,
      count: kept + dropped,
      kept,
      newestAt: writeTime(newestAt),
      ids: ids.get(cause) ?? [],
    };
  });
  return { reasons: reasons.sort((a, b) => b.count - a.count || (a.cause < b.cause ? -1 : 1)), grouped: newest.length };
}
