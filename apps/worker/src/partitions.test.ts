import { driver } from "@rocwatch/monitor/test";
import { expireDue } from "@rocwatch/monitor/upkeep";
import { RecordReader } from "@rocwatch/sources";
import { expect, test } from "vitest";
import { toRecord } from "./client.ts";
import { Partitions } from "./partitions.ts";
import { resumeTopic } from "./resume.ts";

const WHERE = { topic: "t", partition: 0 };
const STAMP = Date.UTC(2026, 2, 1, 10, 30);
const event = Buffer.from('{"model":"m","score":0.9,"label":1}');

function fetched(from, values) {
  const records = values.map((value, i) =>
    toRecord("t", 0, { offset: String(from + i), timestamp: String(STAMP), key: null, value }),
  );
  return { ...WHERE, from: BigInt(from), next: BigInt(from + values.length), high: 100n, records };
}

/** `range` is what the broker says, and may be changed later. */
async function placed(store, given = {}) {
  const range = { ...WHERE, topicId: "first", low: 0n, high: 100n, ...given };
  const partitions = new Partitions({ store, group: "g", reader: new RecordReader(), ranges: async () => [range] });
  return Object.assign(partitions, { range, offset: (await partitions.place())[0]?.offset });
}

test("records take their timestamp as their time, and bad ones are kept with their origin", async () => {
  const { store, report, rejects } = await driver();
  expect(await (await placed(store)).count(fetched(0, [event, null, Buffer.from("{"), event]))).toBe("counted");
  expect(await report()).toMatchObject({ predictions: 2, from: "2026-03-01T10:30:00.000Z" });
  expect((await rejects()).map(({ origin }) => origin)).toEqual(
    ["2", "1"].map((offset) => ({ source: "kafka", ...WHERE, offset })),
  );
  expect(await placed(store)).toMatchObject({ offset: 4n, faults: [] });
});

test("of two owners of a partition, only one counts a fetch", async () => {
  const { store, report } = await driver();
  const [zombie, owner] = [await placed(store), await placed(store)];
  expect([await owner.count(fetched(0, [event])), await zombie.count(fetched(0, [event, event]))]).toEqual([
    "counted",
    "misplaced",
  ]);
  expect([await owner.survey(), await zombie.survey()]).toEqual([true, false]);
  expect((await report()).predictions).toBe(1);
});

test("a fetch from elsewhere is refused, unless only transaction markers lie between", async () => {
  const partitions = await placed((await driver()).store);
  expect(await partitions.count(fetched(3, [event]))).toBe("misplaced");
  partitions.passOver("t", 0, 3n);
  expect(await partitions.survey()).toBe(true);
  expect(await partitions.count(fetched(3, [event]))).toBe("counted");
  expect(await partitions.count(fetched(3, [event]))).toBe("misplaced");
});

test("records lost to retention are reported until a user has seen to it, while reading goes on", async () => {
  const { store } = await driver();
  await (await placed(store)).count(fetched(0, [event, event]));
  const behind = await placed(store, { low: 10n });
  expect(behind).toMatchObject({
    offset: 10n,
    faults: [expect.stringMatching(/lost offsets 2 to 9 .* rocwatch resume/)],
  });
  expect(await behind.count(fetched(10, [event]))).toBe("counted");
  const later = await placed(store, { low: 20n });
  expect(later.faults).toEqual([expect.stringMatching(/lost some of offsets 2 to 19/)]);
  await resumeTopic(store, "g", "t");
  expect([await later.survey(), later.faults]).toEqual([true, []]);
});

test.each([
  ["recreated, and has grown past the offset", { topicId: "second" }, /was recreated/, 0n],
  ["shorter, on a broker without topic ids", { topicId: null, high: 1n }, /probably recreated/, 0n],
  ["cut back", { high: 1n }, /cut back from offset 2 to 1/, 1n],
])("a partition that is %s is not read until a user says so", async (_, change, fault, resumed) => {
  const { store } = await driver();
  const running = await placed(store);
  await running.count(fetched(0, [event, event]));
  Object.assign(running.range, change);
  expect(await running.survey()).toBe(false);
  expect(await running.count(fetched(2, [event]))).toBe("misplaced");

  const stopped = await placed(store, { ...change, high: 50n });
  expect(stopped).toMatchObject({ offset: undefined, faults: [expect.stringMatching(fault)] });
  expect(await stopped.survey()).toBe(true);
  expect(await resumeTopic(store, "g", "t")).toHaveLength(1);
  expect(await stopped.survey()).toBe(false);
  expect(await placed(store, change)).toMatchObject({ offset: resumed, faults: [] });
});

test("an id outlives its keep while its label may be in a backlog, and no longer", async () => {
  const { store, send, report } = await driver({ keep: 1 });
  const partitions = await placed(store, { high: 1n });
  await send(["a", "b"].map((id) => ({ id, score: 0.9 })));
  const inAnHour = Date.now() + 3_600_000;
  await partitions.survey();
  await expireDue(store, inAnHour);
  await partitions.count(fetched(0, [Buffer.from('{"model":"m","id":"a","label":1}')]));
  expect((await report()).labelled).toBe(1);

  await expect
    .poll(async () => {
      await partitions.survey();
      await expireDue(store, inAnHour);
      return store.read(({ joins }) => joins.hasExpired(1, inAnHour));
    })
    .toBe(false);
  await send([{ id: "b", label: 1 }]);
  expect((await report()).labelled).toBe(1);
});
