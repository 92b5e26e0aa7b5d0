import { expect, test } from "vitest";
import { decodeJson, decodeJsonLines, decodeRecord } from "./index.ts";

const origin = { source: "http" };
const clock = { now: Date.now() };
const good = '{"model":"m","score":0.9}';
const kinds = (batch) => batch.map(({ event, origin }) => [origin.index, event.kind]);
const text = (incoming) => Buffer.from(incoming.raw()).toString();

test("an array's items keep their own bytes, however odd", () => {
  const items = [
    good,
    '{"model":"é\\"],[","id":12345678901234567891,"score":1e999}',
    `${"[".repeat(50_000)}${"]".repeat(50_000)}`,
    "7",
  ];
  const batch = decodeJson(Buffer.from(`\uFEFF [${items.join(",")}]\n`), origin, clock);
  expect(batch.map(text)).toEqual(items);
  expect(batch.map(({ event }) => event.kind)).toEqual(["prediction", "rejected", "rejected", "rejected"]);
});

test.each([
  ["{", /not valid JSON/],
  ["", /not valid JSON/],
  ["42", /must be a JSON object, got 42/],
  [[0x7b, 0xff, 0x7d], /not valid UTF-8/],
  [`[${"1,".repeat(1_000_000)}1]`, /at most 1,000,000/],
])("an unusable document is refused whole (%#)", (body, reason) => {
  expect(decodeJson(Buffer.from(body), origin, clock).reason).toMatch(reason);
});

test("lines may have a byte order mark, CRLF and gaps, and a broken one spoils no other", () => {
  const body = Buffer.concat([
    Buffer.from(`\uFEFF${good}\r\n\r\n{"model":\r\n`),
    Buffer.from([0xe9, 0x0a]),
    Buffer.from(good),
  ]);
  expect(kinds(decodeJsonLines(body, origin, clock))).toEqual([
    [0, "prediction"],
    [2, "rejected"],
    [3, "rejected"],
    [4, "prediction"],
  ]);
});

test("a tombstone or a broken record is one refused event", () => {
  expect(decodeRecord(null, origin, clock)[0].event.reason).toMatch(/tombstone/);
  const [broken] = decodeRecord(Buffer.from("\0\0avro"), origin, clock);
  expect([text(broken), broken.event.reason.includes("\0")]).toEqual(["\0\0avro", false]);
});

test("an event that is nested too deeply is refused alone, and a record that is too large as a whole", () => {
  const nested = (depth) =>
    `{"model":"m","score":1,"note":"[[\\"[[","x":${"[".repeat(depth - 1)}${"]".repeat(depth - 1)}}`;
  const reasons = (text) =>
    decodeRecord(Buffer.from(text), { source: "http" }, { now: Date.now() }).map(({ event }) => event.reason);
  const tooDeep = expect.stringMatching(/at most 1,000 deep/);
  expect([reasons(nested(1000)), reasons(nested(1001))]).toEqual([[undefined], [tooDeep]]);
  expect(reasons(` [${nested(1000)},${nested(4_000_000)},${nested(2)}]\n`)).toEqual([undefined, tooDeep, undefined]);
  expect(reasons(`[${nested(2)},${nested(2000)},{"cut`)).toEqual([tooDeep]);
  expect(reasons(nested(2).padEnd(16 * 1024 * 1024 + 1))).toEqual([expect.stringMatching(/at most 16 MiB/)]);
});
