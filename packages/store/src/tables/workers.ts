import type { Connection } from "../dialect.ts";

export interface WorkerRow {
  id: string;
  group: string;
  state: string;
  message: string;
  seenAt: number;
}

/** What each Kafka worker last said of itself, so that any server can show it. */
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

    /** Forgets a worker that stops, and with it all that have said nothing since `time`. */
    async remove(id: string, time: number): Promise<void> {
      await db
        .deleteFrom("workers")
        .where((row) => row.or([row("id", "=", id), row("seen_at", "<", time)]))
        .execute();
    },
  };
}
