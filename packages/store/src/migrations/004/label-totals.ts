import { sql } from "kysely";
import type { Connection } from "../../dialect.ts";

/** Works out two totals of a model that earlier formats could leave wrong. */
export async function labelTotals({ db }: Connection): Promise<void> {
  // Labels that came on repeated predictions left no time, and no rule that needs labels runs without one.
  await sql`update models
    set newest_label_at = (select max(newest_labelled_at) from versions where model_id = models.id)
    where newest_label_at is null`.execute(db);
  // Unmatched labels were still counted after they had expired.
  await sql`update models
    set unmatched_labels = (select count(*) from joins where model_id = models.id and predicted_at is null)
    where unmatched_labels > 0`.execute(db);
}
