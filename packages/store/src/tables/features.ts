import type { Connection } from "../dialect.ts";

/** The features that each model has had, numbered from 0 in order of arrival, with the names of their categories. */
export function features({ db, dialect }: Connection) {
  const of = (modelId: number) => db.selectFrom("features").where("model_id", "=", modelId).orderBy("position");

  return {
    names: async (modelId: number): Promise<string[]> =>
      (await of(modelId).select("name").execute()).map(({ name }) => name),

    /** The caller must hold the model's lock exclusively. */
    async add(modelId: number, firstPosition: number, names: readonly string[]): Promise<void> {
      if (names.length === 0) return;
      const rows = names.map((name, i) => [modelId, firstPosition + i, name]);
      await db
        .insertInto("features")
        .columns(["model_id", "position", "name"])
        .expression(dialect.rows(["integer", "integer", "text"], rows))
        .execute();
    },

    /** By position, for the features that have had any categories. */
    async categories(modelId: number): Promise<Map<number, Uint8Array>> {
      const rows = await of(modelId).select(["position", "categories"]).where("categories", "is not", null).execute();
      return new Map(rows.map(({ position, categories }) => [position, new Uint8Array(categories ?? [])]));
    },

    async setCategories(modelId: number, position: number, categories: Uint8Array): Promise<void> {
      const feature = db.updateTable("features").where((row) => row.and({ model_id: modelId, position }));
      await feature.set({ categories }).execute();
    },
  };
}
