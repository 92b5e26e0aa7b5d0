import type { Connection } from "../dialect.ts";

export interface ReferenceRow {
  id: number;
  /** Its join rows, classes and sample are kept in a model's tables, under this id. It is negative, so no model has it. */
  ownerId: number;
  /** Empty for the whole model. */
  version: string;
  dataset: string | null;
  importedAt: number;
  revision: number;
  /** Null while it has no predictions. */
  summary: Uint8Array | null;
  profiles: Uint8Array;
}

type Contents = Pick<ReferenceRow, "importedAt" | "revision" | "summary" | "profiles">;

/** The data sets that models are compared with. Writers must hold the model's lock exclusively. */
export function references({ db, dialect }: Connection) {
  return {
    /** The references of these versions, or all of the model's. */
    async of(modelId: number, versions?: readonly string[]): Promise<ReferenceRow[]> {
      const all = db
        .selectFrom("reference_sets")
        .select(["id", "version", "dataset", "imported_at as importedAt", "revision", "summary", "profiles"])
        .where("model_id", "=", modelId)
        .orderBy("version");
      const rows = await (versions ? all.where("version", "in", dialect.list(versions)) : all).execute();
      return rows.map((row) => ({
        ...row,
        ownerId: -row.id,
        summary: row.summary && new Uint8Array(row.summary),
        profiles: new Uint8Array(row.profiles),
      }));
    },

    /** Starts a reference, which must get its contents in the same transaction. */
    async add(modelId: number, version: string, dataset: string | null): Promise<Pick<ReferenceRow, "id" | "ownerId">> {
      const { id } = await db
        .insertInto("reference_sets")
        .values({ model_id: modelId, version, dataset, imported_at: 0, revision: 0, profiles: new Uint8Array(1) })
        .returning("id")
        .executeTakeFirstOrThrow();
      return { id, ownerId: -id };
    },

    async set(id: number, { importedAt, ...contents }: Contents): Promise<void> {
      const row = db.updateTable("reference_sets").where("id", "=", id);
      await row.set({ ...contents, imported_at: importedAt }).execute();
    },

    /** Its other rows are swept up later, as a deleted model's are. */
    async remove({ id, ownerId }: ReferenceRow, now: number): Promise<void> {
      await db.deleteFrom("reference_sets").where("id", "=", id).execute();
      await db.insertInto("deleted_models").values({ model_id: ownerId, revision: 0, deleted_at: now }).execute();
    },
  };
}
