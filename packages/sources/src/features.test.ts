import { expect, test } from "vitest";
import { RecordReader } from "./record-reader.ts";

async function read(map, json) {
  const origin = { source: "kafka", topic: "loans", partition: 0, offset: "0" };
  const record = { origin, timestamp: Date.now(), key: null, headers: {}, value: Buffer.from(json) };
  const [{ event }] = await new RecordReader([{ topic: "loans", model: "m", map }]).read(record, Date.now());
  return event;
}

test("features are mapped whole or by name, and a path that is absent never costs the prediction", async () => {
  const json = '{"ref":7,"p":0.2,"request":{"age":NaN,"income":5}}';
  expect(await read({ score: "p", features: "request" }, json)).toMatchObject({
    features: { age: Number.NaN, income: 5 },
  });
  expect(await read({ score: "p", features: "absent" }, json)).toMatchObject({ score: 0.2, features: undefined });
  const byName = await read({ id: "ref", features: { pay: "request.income", debt: "request.debt" } }, json);
  expect(byName).toMatchObject({ id: "7", label: null, features: { pay: 5, debt: undefined } });
});
