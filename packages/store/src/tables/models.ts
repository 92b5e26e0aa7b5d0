import type { Connection } from "../dialect.ts";

export interface ModelRow {
  id: number;
  name: string;
  task: string | null;
  /** JSON. */
  settings: string;
  /** Goes up whenever anything that is shown about the model changes. */
  revision: number;
  unmatchedLabels: number;
  /** The time of the newest label, matched or not. */
  newestLabelAt: number | null;
}

const COLUMNS = [
  "id",
  "name",
  "task",
  "settings",
  "revision",
  "unmatched_labels as unmatchedLabels",
  "newest_label_at as newestLabelAt",
] as const;

export function models({ db, dialect }: Connection) {
  const named = (names: readonly string[]) =>
    db.selectFrom("models").select(COLUMNS).where("name", "in", dialect.list(names)).execute();
  const update = (id: number) =>
    db
      .updateTable("models")
      .set((row) => ({ revision: row("revision", "+", 1) }))
      .where("id", "=", id);

  return {
    withPredictions: (): Promise<ModelRow[]> =>
      db
        .selectFrom("models")
        .select(COLUMNS)
        .where("id", "in", db.selectFrom("versions").select("model_id"))
        .orderBy("name")
        .execute(),
    all: (): Promise<ModelRow[]> => db.selectFrom("models").select(COLUMNS).orderBy("name").execute(),
    find: async (name: string): Promise<ModelRow | undefined> => (await named([name]))[0],

    /** Their rows, which are created where they are missing. */
    async ensure(names: readonly string[]): Promise<ModelRow[]> {
      const found = await named(names);
      if (found.length === names.length) return found;
      const known = new Set(found.map((model) => model.name));
      const missing = names.filter((name) => !known.has(name)).map((name) => [name]);
      await db
        .insertInto("models")
        .columns(["name"])
        .expression(dialect.rows(["text"], missing.sort()))
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      return named(names);
    },

    async set(id: number, fields: { task?: string | null; settings?: string }): Promise<void> {
      await update(id).set(fields).execute();
    },

    /** Announces a change. `labelAt` is the time of the newest label that came with it, matched or not. */
    async touch(id: number, labelAt: number | null = null, moreUnmatched = 0): Promise<void> {
      await update(id)
        .set("unmatched_labels", (row) => row("unmatched_labels", "+", moreUnmatched))
        .set("newest_label_at", (row) =>
          row
            .case()
            .when(row.or([row("newest_label_at", "is", null), row("newest_label_at", "<", labelAt)]))
            .then(labelAt)
            .else(row.ref("newest_label_at"))
            .end(),
        )
        .execute();
    },
  };
}
