import type { Connection } from "../dialect.ts";

export interface RuleKey {
  modelId: number;
  version: string;
  rule: string;
}

/** Where each rule stands for each version, as JSON. The baseline is large and written once, so it is kept apart. */
export function ruleStates({ db }: Connection) {
  return {
    get: ({ modelId, version, rule }: RuleKey) =>
      db
        .selectFrom("rule_states")
        .select(["revision", "state", "baseline"])
        .where((row) => row.and({ model_id: modelId, version, rule }))
        .executeTakeFirst(),

    of: (modelId: number, rule: string): Promise<{ version: string; state: string }[]> =>
      db
        .selectFrom("rule_states")
        .select(["version", "state"])
        .where((row) => row.and({ model_id: modelId, rule }))
        .execute(),

    /** Compare and set: false when another process has written since `revision` (0 if there was no row) was read. */
    async put(
      { modelId, version, rule }: RuleKey,
      revision: number,
      state: string,
      baseline?: string,
    ): Promise<boolean> {
      const fields = { revision: revision + 1, state, baseline };
      const result = await db
        .insertInto("rule_states")
        .values({ model_id: modelId, version, rule, ...fields })
        .onConflict((conflict) =>
          conflict
            .columns(["model_id", "version", "rule"])
            .doUpdateSet(fields)
            .where("rule_states.revision", "=", revision),
        )
        .executeTakeFirst();
      return result.numInsertedOrUpdatedRows === 1n;
    },
  };
}
