import { type WorkerStatus, writeTime } from "@rocwatch/api";
import type { Tables } from "@rocwatch/store";

/** A worker sends a heartbeat every few seconds. One that was killed only stops sending them. */
const SILENT_AFTER_MS = 30_000;

/** A silent worker is listed only while its group has no other, and for no longer than a day. */
export async function readWorkers(tables: Tables, now: number): Promise<WorkerStatus[]> {
  const rows = (await tables.workers.all()).filter((row) => row.seenAt > now - 86_400_000);
  const lag = await tables.offsets.lag(now - SILENT_AFTER_MS);
  const passed = await tables.offsets.passedOver();
  const live = rows.filter((row) => row.seenAt >= now - SILENT_AFTER_MS);
  const silent = new Map(
    rows.filter((row) => !live.some(({ group }) => group === row.group)).map((row) => [row.group, row]),
  );
  const isConnected = (group: string): boolean =>
    live.some((row) => row.group === group && row.state !== "unreachable" && row.state !== "connecting");
  return [
    ...live.map(({ group, state, message }) => ({
      group,
      state: state as WorkerStatus["state"],
      message,
      lag: isConnected(group) ? (lag.get(group) ?? null) : null,
      passedOver: passed.get(group) ?? 0,
    })),
    ...[...silent.values()].map(({ group, seenAt }) => {
      const message = `No worker of group ${group} has been heard from since ${writeTime(seenAt)}.`;
      return { group, state: "silent" as const, message, lag: null, passedOver: passed.get(group) ?? 0 };
    }),
  ];
}
