import { expect, onTestFinished, test } from "vitest";
import { onBothDatabases } from "../test/databases.ts";
import { MIGRATIONS, migrate } from "./migrate.ts";
import { connect, openStore } from "./store.ts";

async function migrateTo(location, migrations) {
  const { db, dialect } = await connect(location);
  const done = db.transaction().execute((transaction) => migrate({ db: transaction, dialect }, migrations));
  await done.finally(() => db.destroy());
}

async function names(location) {
  const store = await openStore(location);
  onTestFinished(() => store.close());
  return (await store.read((tables) => tables.models.all())).map((model) => model.name);
}

const add =
  (name) =>
  ({ db }) =>
    db.insertInto("models").values({ name }).execute();

onBothDatabases(({ scratch }) => {
  test.each(MIGRATIONS.map((_, i) => i + 1))("a store of format %i opens with its rows", async (format) => {
    const location = await scratch();
    const last = (connection) => MIGRATIONS[format - 1](connection).then(() => add("old")(connection));
    await migrateTo(location, [...MIGRATIONS.slice(0, format - 1), last]);
    expect(await names(location)).toEqual(["old"]);
  });

  test("a migration that fails leaves nothing of the others that ran with it", async () => {
    const location = await scratch();
    await migrateTo(location, MIGRATIONS.slice(0, 1));
    const crash = () => Promise.reject(new Error("crash"));
    await expect(migrateTo(location, [...MIGRATIONS, add("new"), crash])).rejects.toThrow("crash");
    // Had the later formats' columns stayed, adding them again here would fail.
    expect(await names(location)).toEqual([]);
  });

  test("a migration runs once, and the newer format is then refused by name", async () => {
    const location = await scratch();
    let runs = 0;
    const newer = [...MIGRATIONS, async () => runs++];
    await Promise.all([migrateTo(location, newer), migrateTo(location, newer)]);
    expect(runs).toBe(1);
    await expect(openStore(location)).rejects.toMatchObject({
      code: "newer-format",
      message: expect.stringContaining(
        `has format ${newer.length}, and this rocwatch reads up to ${MIGRATIONS.length}`,
      ),
    });
  });
});
