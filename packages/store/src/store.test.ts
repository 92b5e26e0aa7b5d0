import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { openStore } from "./index.ts";
import { migrate } from "./migrate.ts";
import { firstFormat } from "./migrations/001-first-format.ts";
import { connectSqlite } from "./sqlite.ts";

function scratchFile() {
  const folder = mkdtempSync(join(tmpdir(), "rocwatch-store-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, "store.db");
}

async function opened(file = scratchFile()) {
  const store = await openStore(file);
  onTestFinished(() => store.close());
  return store;
}

const names = async (store) => (await store.read((tables) => tables.models.all())).map((model) => model.name);

async function migrateTo(file, migrations) {
  const { db, dialect } = connectSqlite(file);
  const done = db.transaction().execute((transaction) => migrate({ db: transaction, dialect }, migrations));
  await done.finally(() => db.destroy());
}

test("a write that throws leaves nothing, and the store stays usable", async () => {
  const store = await opened();
  const failing = store.write(async (tables) => {
    await tables.models.ensure(["lost"]);
    await tables.changes.append(1, null, "[]", 0);
  });
  await expect(failing).rejects.toThrow(/NOT NULL/);
  await store.write(async (tables) => {
    await tables.models.ensure(["kept"]);
    await tables.changes.append(1, 3, "[]", 0);
  });
  expect(await names(store)).toEqual(["kept"]);
});

test("a second writer waits its turn, and a reader keeps its snapshot", async () => {
  const file = scratchFile();
  const [one, other] = [await opened(file), await opened(file)];
  const slow = one.write(async (tables) => {
    await tables.models.ensure(["a"]);
    await sleep(100);
  });
  await Promise.all([slow, other.write((tables) => tables.models.ensure(["b"]))]);
  const seen = await one.read(async (tables) => {
    await tables.models.all();
    await other.write((writing) => writing.models.ensure(["c"]));
    return tables.models.all();
  });
  expect([seen.length, await names(one)]).toEqual([2, ["a", "b", "c"]]);
});

test("a migration runs once and whole or not at all, and a newer format is refused by name", async () => {
  const file = scratchFile();
  await (await opened(file)).write((tables) => tables.models.ensure(["old"]));
  const rename = ({ db }) => db.updateTable("models").set({ name: "new" }).execute();
  await expect(migrateTo(file, [firstFormat, rename, () => Promise.reject(new Error("crash"))])).rejects.toThrow(
    "crash",
  );
  expect(await names(await opened(file))).toEqual(["old"]);
  await migrateTo(
    file,
    Array(99).fill(async () => {}),
  );
  await expect(openStore(file)).rejects.toMatchObject({
    code: "newer-format",
    message: expect.stringMatching(/has format 99/),
  });
});

test("what is not a store is refused, without repeating a password", async () => {
  const file = scratchFile();
  writeFileSync(file, "id,score\n".repeat(100));
  await expect(openStore(file)).rejects.toThrow(/cannot open the store .*not a database/);
  await expect(openStore("postgres://me:secret@db/x")).rejects.toThrow(/got a postgres:\/\/ address$/);
});

test("an offset moves only from the expected one, and keeps all 64 bits", async () => {
  const store = await opened();
  const key = { group: "g", topic: "t", partition: 0 };
  const low = 2n ** 60n + 1n;
  const advance = (expected, next) =>
    store.write((t) => t.offsets.advance({ ...key, expected, next, high: low + 9n }, 5));
  const resume = () => store.write((tables) => tables.offsets.resume(key, low, low + 9n, 5));
  expect(await resume()).toBe(low);
  expect([await advance(low, low + 2n), await advance(low, low + 4n)]).toEqual([true, false]);
  expect(await resume()).toBe(low + 2n);
  expect(await store.read((tables) => tables.offsets.lag(5))).toEqual(new Map([["g", 7]]));
  expect(await store.read((tables) => tables.offsets.lag(6))).toEqual(new Map());
});

test("ids stay text, and rows expire oldest first", async () => {
  const store = await opened();
  const ids = ["007", "7", "1e3", "'); drop table joins; --", '模型😀"\\'];
  const rows = ids.map((id) => ({ id, predictedAt: null, body: JSON.stringify([id]) }));
  await store.write(async ({ joins }) => {
    await joins.put(1, rows.slice(0, 2), 10);
    await joins.put(1, rows, 20);
    expect(await joins.lock(1, ids)).toEqual(expect.arrayContaining(rows.map(({ id, body }) => ({ id, body }))));
    expect(await joins.lock(2, ids)).toEqual([]);
    expect(await joins.expire(15, 100)).toBe(2);
    expect(await joins.lock(1, ids)).toHaveLength(3);
  });
});

test("of two that read the same revision, only one may write", async () => {
  const store = await opened();
  const key = { modelId: 1, version: "v", rule: "drop" };
  await store.write(async ({ summaries, ruleStates }) => {
    expect([await summaries.claim(1, 0), await summaries.claim(1, 0), await summaries.claim(1, 1)]).toEqual([
      true,
      false,
      true,
    ]);
    expect([await ruleStates.put(key, 0, "a", "base"), await ruleStates.put(key, 0, "b")]).toEqual([true, false]);
    await ruleStates.put(key, 1, "c");
    expect(await ruleStates.get(key)).toEqual({ revision: 2, state: "c", baseline: "base" });
  });
});

test("a reject keeps its bytes, even none", async () => {
  const store = await opened();
  const raws = [new Uint8Array(), Uint8Array.of(9, 0, 255, 1, 2).subarray(1)];
  await store.write(({ rejects }) =>
    rejects.add(
      raws.map((raw) => ({ model: null, reason: "r", origin: "{}", raw })),
      1,
    ),
  );
  const page = await store.read(({ rejects }) => rejects.page(10, 3));
  expect(page.map(({ raw, size }) => [[...raw], size])).toEqual([
    [[0, 255, 1], 4],
    [[], 0],
  ]);
});
