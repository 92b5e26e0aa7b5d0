import type { Connection } from "../dialect.ts";

export interface WorkerRow {
  id: string;
  group: string;
  state: string;
  message: string;
  seenAt: number;
}

/** The latest status of each Kafka worker, so that any server can show it. */
export function workers({ db }: Connection) {
  return {
    async put({ id, group, state, message, seenAt }: WorkerRow): Promise<void> {
      const fields = { group_id: group, state, message, seen_at: seenAt };
      await db
        .insertInto("workers")
        .values({ id, ...fields })
        .onConflict((conflict) => conflict.column("id").doUpdateSet(fields))
        .execute();
    },

    all: (): Promise<WorkerRow[]> =>
      db
        .selectFrom("workers")
        .select(["id", "group_id as group", "state", "message", "seen_at as seenAt"])
        .orderBy("id")
        .execute(),

    /** Removes a worker that is stopping, and any that have not reported since `time`. */
    async remove(id: string, time: number): Promise<void> {
      await db
        .deleteFrom("workers")
        .where((row) => row.or([row("id", "=", id), row("seen_at", "<", time)]))
        .execute();
    },
  };
}
