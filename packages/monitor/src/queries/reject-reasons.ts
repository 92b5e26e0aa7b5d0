import { type IngestAnswer, writeTime } from "@rocwatch/api";
import type { Tables } from "@rocwatch/store";

const REJECTS_GROUPED = 5000;

/** A reason without what is particular to one event: quoted text, what arrived, and long numbers. */
function kindOf(reason: string): string {
  return reason
    .replace(/"(?:[^"\\]|\\.)*"/g, "…")
    .replace(/, got .*?(?=: |$)/, "")
    .replace(/\b(position|line|column|offset|byte) \d+/g, "$1 …");
}

export async function readRejectReasons(tables: Tables): Promise<Pick<IngestAnswer, "reasons" | "grouped">> {
  const rows = await tables.rejects.page(REJECTS_GROUPED, 0);
  const groups = new Map<string, IngestAnswer["reasons"][number]>();
  for (const { id, model, receivedAt, ...row } of rows) {
    const reason = kindOf(row.reason);
    const key = JSON.stringify([model, reason]);
    if (!groups.get(key)?.ids.push(id)) groups.set(key, { model, reason, newestAt: writeTime(receivedAt), ids: [id] });
  }
  return { reasons: [...groups.values()].sort((a, b) => b.ids.length - a.ids.length), grouped: rows.length };
}
