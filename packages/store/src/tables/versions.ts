import { sql } from "kysely";
import type { Connection } from "../dialect.ts";

/** A version's totals, and the span of prediction times that they cover. */
export interface VersionRow {
  name: string;
  /** Whether its newest prediction is a shadow. */
  shadow: boolean;
  predictions: number;
  labelled: number;
  /** How many changes have been made to the version's summaries, pending ones included. A corrected label is one. */
  revision: number;
  firstAt: number | null;
  newestAt: number | null;
  firstLabelledAt: number | null;
  newestLabelledAt: number | null;
  /** The newest prediction that got its label from a backfill. */
  backfilledUntil: number | null;
  /** The newest prediction that came in a backfill. */
  backfilledPredictionsUntil: number | null;
}

/** For an upsert: the new row's `column` if the comparison holds for its `by` or the stored `by` is null. Otherwise the stored one. */
function newIf(by: string, comparison: "<" | ">=", column = by) {
  const [stored, offered] = [sql.ref(`versions.${by}`), sql.ref(`excluded.${by}`)];
  return sql<number>`case when ${stored} is null or ${offered} ${sql.raw(comparison)} ${stored}
    then ${sql.ref(`excluded.${column}`)} else ${sql.ref(`versions.${column}`)} end`;
}

export function versions({ db }: Connection) {
  return {
    /** Oldest first. */
    async of(modelId: number): Promise<VersionRow[]> {
      const rows = await db
        .selectFrom("versions")
        .select(["name", "shadow", "predictions", "labelled", "revision"])
        .select(["first_at as firstAt", "newest_at as newestAt"])
        .select(["first_labelled_at as firstLabelledAt", "newest_labelled_at as newestLabelledAt"])
        .select(["backfilled_until as backfilledUntil", "backfilled_predictions_until as backfilledPredictionsUntil"])
        .where("model_id", "=", modelId)
        .orderBy("first_at")
        .orderBy("name")
        .execute();
      return rows.map((row) => ({ ...row, shadow: row.shadow === 1 }));
    },

    names: async (modelId: number): Promise<string[]> =>
      (await db.selectFrom("versions").select("name").where("model_id", "=", modelId).execute()).map(
        ({ name }) => name,
      ),

    /** Adds a batch's totals and widens the spans. It reads nothing first, so writers may run in any order. */
    async add(modelId: number, batch: VersionRow): Promise<void> {
      await db
        .insertInto("versions")
        .values({
          model_id: modelId,
          name: batch.name,
          shadow: Number(batch.shadow),
          predictions: batch.predictions,
          labelled: batch.labelled,
          revision: batch.revision,
          first_at: batch.firstAt,
          newest_at: batch.newestAt,
          first_labelled_at: batch.firstLabelledAt,
          newest_labelled_at: batch.newestLabelledAt,
          backfilled_until: batch.backfilledUntil,
          backfilled_predictions_until: batch.backfilledPredictionsUntil,
        })
        .onConflict((conflict) =>
          conflict.columns(["model_id", "name"]).doUpdateSet({
            shadow: newIf("newest_at", ">=", "shadow"),
            predictions: sql`versions.predictions + excluded.predictions`,
            labelled: sql`versions.labelled + excluded.labelled`,
            revision: sql`versions.revision + excluded.revision`,
            first_at: newIf("first_at", "<"),
            newest_at: newIf("newest_at", ">="),
            first_labelled_at: newIf("first_labelled_at", "<"),
            newest_labelled_at: newIf("newest_labelled_at", ">="),
            backfilled_until: newIf("backfilled_until", ">="),
            backfilled_predictions_until: newIf("backfilled_predictions_until", ">="),
          }),
        )
        .execute();
    },
  };
}
