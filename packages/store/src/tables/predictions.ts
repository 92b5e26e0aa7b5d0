import type { Connection } from "../dialect.ts";

/** The join rows that have a prediction, for reading. */
export function predictions({ db }: Connection) {
  return {
    /** The newest `limit` whose earliest prediction is from `from` up to `to`. */
    newest: (modelId: number, { from, to }: { from: number; to: number }, limit: number) =>
      db
        .selectFrom("joins")
        .select(["id", "body"])
        .where("model_id", "=", modelId)
        .where("predicted_at", ">=", from)
        .where("predicted_at", "<", to)
        .orderBy("predicted_at", "desc")
        .limit(limit)
        .execute(),
  };
}
