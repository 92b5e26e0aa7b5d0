import { sql } from "kysely";
import type { Connection } from "../dialect.ts";

export interface AlertRow {
  id: string;
  version: string;
  rule: string;
  metric: string;
  onset: number;
  firedAt: number;
  resolvedAt: number | null;
  /** JSON. */
  evidence: string;
}

export function alerts({ db }: Connection) {
  return {
    /** Adds an alert, or records that it has resolved. */
    async put(modelId: number, { firedAt, resolvedAt, ...fields }: AlertRow): Promise<void> {
      await db
        .insertInto("alerts")
        .values({ ...fields, model_id: modelId, fired_at: firedAt, resolved_at: resolvedAt })
        .onConflict((conflict) => conflict.column("id").doUpdateSet({ resolved_at: resolvedAt }))
        .execute();
    },

    /** Firing ones first, then the newest. */
    list(limit: number, model?: string): Promise<(AlertRow & { model: string })[]> {
      const all = db
        .selectFrom("alerts")
        .innerJoin("models", "models.id", "alerts.model_id")
        .select(["alerts.id", "models.name as model", "version", "rule", "metric", "onset", "evidence"])
        .select(["fired_at as firedAt", "resolved_at as resolvedAt"])
        .orderBy(sql`resolved_at is null`, "desc")
        .orderBy("fired_at", "desc")
        .limit(limit);
      return (model === undefined ? all : all.where("models.name", "=", model)).execute();
    },
  };
}
