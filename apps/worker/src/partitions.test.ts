import { driver } from "@rocwatch/monitor/test";
import { RecordReader } from "@rocwatch/sources";
import { expect, test } from "vitest";
import { toRecord } from "./client.ts";
import { Partitions } from "./partitions.ts";

const WHERE = { topic: "t", partition: 0 };
const STAMP = Date.UTC(2026, 2, 1, 10, 30);
const event = Buffer.from('{"model":"m","score":0.9,"label":1}');

function fetched(from, values) {
  const records = values.map((value, i) =>
    toRecord("t", 0, { offset: String(from + i), timestamp: String(STAMP), key: null, value }),
  );
  return { ...WHERE, from: BigInt(from), next: BigInt(from + values.length), high: 100n, records };
}

async function placed(store, low = 0n, high = 100n) {
  const partitions = new Partitions(store, "g", new RecordReader());
  return Object.assign(partitions, { placement: await partitions.place({ ...WHERE, low, high }) });
}

test("records take their timestamp as their time, and bad ones are kept with their origin", async () => {
  const { store, report, rejects } = await driver();
  expect(await (await placed(store)).count(fetched(0, [event, null, Buffer.from("{"), event]))).toBe("counted");
  expect(await report()).toMatchObject({ predictions: 2, from: "2026-03-01T10:30:00.000Z" });
  expect((await rejects()).map(({ origin }) => origin)).toEqual(
    ["2", "1"].map((offset) => ({ source: "kafka", ...WHERE, offset })),
  );
  expect((await placed(store)).placement).toEqual({ offset: 4n });
});

test("of two owners of a partition, only one counts a fetch", async () => {
  const { store, report } = await driver();
  const [zombie, owner] = [await placed(store), await placed(store)];
  expect([await owner.count(fetched(0, [event])), await zombie.count(fetched(0, [event, event]))]).toEqual([
    "counted",
    "misplaced",
  ]);
  expect((await report()).predictions).toBe(1);
});

test("a fetch from elsewhere is refused, unless only transaction markers lie between", async () => {
  const partitions = await placed((await driver()).store);
  expect(await partitions.count(fetched(3, [event]))).toBe("misplaced");
  partitions.passOver("t", 0, 3n);
  expect(await partitions.count(fetched(3, [event]))).toBe("counted");
  expect(await partitions.count(fetched(3, [event]))).toBe("misplaced");
});

test("records lost to retention are reported, and a partition that has shrunk is not read", async () => {
  const { store } = await driver();
  await (await placed(store)).count(fetched(0, [event, event]));
  const behind = await placed(store, 10n);
  expect(behind.placement).toEqual({ offset: 10n, problem: expect.stringMatching(/lost offsets 2 to 9/) });
  expect(await behind.count(fetched(10, [event]))).toBe("counted");
  expect((await placed(store, 0n, 5n)).placement).toEqual({
    offset: undefined,
    problem: expect.stringMatching(/recreated/),
  });
});
