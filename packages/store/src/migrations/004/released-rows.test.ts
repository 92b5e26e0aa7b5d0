import { expect, onTestFinished, test } from "vitest";
import { onBothDatabases } from "../../../test/databases.ts";
import { MIGRATIONS, migrate } from "../../migrate.ts";
import { connect, openStore } from "../../store.ts";

onBothDatabases(({ scratch }) => {
  test("a store of format 3 gets its newest label's time, its true unmatched count, its rejects' causes and bucket revisions", async () => {
    const location = await scratch();
    const { db, dialect } = await connect(location);
    await db.transaction().execute((transaction) => migrate({ db: transaction, dialect }, MIGRATIONS.slice(0, 3)));
    const reject = (got) => ({
      received_at: 5,
      model: "m",
      reason: `no, got ${got}`,
      origin: "{}",
      raw: Buffer.from("{}"),
    });
    const key = { tier: 60_000, segment: "", version: "v" };
    for (const [table, rows] of Object.entries({
      models: { name: "m", unmatched_labels: 7 },
      versions: { model_id: 1, name: "v", shadow: 0, predictions: 1, labelled: 1, newest_labelled_at: 99 },
      joins: [null, 99].map((time) => ({ model_id: 1, id: `${time}`, predicted_at: time, arrived_at: 1, body: "" })),
      summaries: { model_id: 1, ...key, start: 0, predictions: 1, labelled: 1, body: Buffer.of(7) },
      rejects: [1, 2, 3].map(reject),
    }))
      await db.insertInto(table).values(rows).execute();
    await db.destroy();

    const store = await openStore(location);
    onTestFinished(() => store.close());
    await store.write(async ({ models, rejects, summaries }) => {
      expect(await summaries.at(1, key, [0])).toMatchObject([{ predictions: 1, revision: 0, body: Uint8Array.of(7) }]);
      expect(await models.find("m")).toMatchObject({ newestLabelAt: 99, unmatchedLabels: 1 });
      const causes = await rejects.causes();
      expect(causes).toMatchObject([{ model: "m", reason: "no", kept: 3, bytes: 6, newestAt: 5 }]);
      expect(await rejects.page(9, 0, undefined, { cause: causes[0].cause })).toHaveLength(3);
      expect([await rejects.expire(6, 9), await rejects.count()]).toEqual([3, 0]);
    });
  });
});
