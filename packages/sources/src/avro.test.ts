import { expect, test } from "vitest";
import { toAvro } from "../test/registry.ts";
import { avroDecoder } from "./avro.ts";

const hex = (text) => Buffer.from(text, "hex");
const bytes = (text) => toAvro("bytes", hex(text));
const decode = (schema, ...body) => avroDecoder([JSON.stringify(schema)])(Buffer.concat(body));
const logical = (type, logicalType, more = {}) => ({ type, logicalType, ...more });
const decimal = (scale) => logical("bytes", "decimal", { precision: 38, scale });
const fixed = (size, logicalType, more = {}) => logical("fixed", logicalType, { name: "F", size, ...more });
const record = (name, types) => ({
  type: "record",
  name,
  fields: Object.entries(types).map(([name, type]) => ({ name, type })),
});

function long(value) {
  const parts = [];
  let rest = (BigInt(value) << 1n) ^ (BigInt(value) >> 63n);
  for (; rest > 127n; rest >>= 7n) parts.push(Number(rest & 127n) | 128);
  return Buffer.from([...parts, Number(rest)]);
}

test.each([
  [decimal(2), bytes("04e2"), 12.5],
  [decimal(2), bytes("1e14"), 77],
  [decimal(2), bytes("ff"), -0.01],
  [decimal(2), bytes("00"), 0],
  [decimal(undefined), bytes("0080"), 128],
  [decimal(0), bytes("20000000000001"), "9007199254740993"],
  [decimal(0), bytes("056bc75e2d63100000"), "100000000000000000000"],
  [decimal(18), bytes("0de0b6b3a7640001"), "1.000000000000000001"],
  [fixed(4, "decimal", { precision: 9, scale: 2 }), hex("fffffb1e"), -12.5],
  [logical("bytes", "big-decimal"), bytes("0404e204"), 12.5],
  [
    { ...record("V", { scale: "int", value: "bytes" }), "connect.name": "io.debezium.data.VariableScaleDecimal" },
    hex("040404e2"),
    12.5,
  ],
  [logical("string", "uuid"), toAvro("string", "a-b"), "a-b"],
  [fixed(16, "uuid"), hex("000102030405060708090a0b0c0d0e0f"), "00010203-0405-0607-0809-0a0b0c0d0e0f"],
  [fixed(12, "duration"), hex("0100000002000000bc0b0000"), "P1M2DT3.004S"],
  [logical("int", "date"), long(20_513), "2026-03-01"],
  [logical("int", "time-millis"), long(37_800_250), "10:30:00.25"],
  [logical("long", "time-micros"), long(37_800_000_001), "10:30:00.000001"],
  [logical("long", "timestamp-millis"), long(-1), "1969-12-31T23:59:59.999Z"],
  [logical("long", "timestamp-millis"), long(2n ** 63n - 1n), "9223372036854775807"],
  [logical("long", "timestamp-micros"), long(1_700_000_000_000_001), "2023-11-14T22:13:20.000001Z"],
  [logical("long", "timestamp-nanos"), long(1_700_000_000_999_999_999n), "2023-11-14T22:13:20.999999999Z"],
  [logical("long", "local-timestamp-millis"), long(1_700_000_000_000), "2023-11-14T22:13:20"],
  [logical("long", "local-timestamp-micros"), long(1_700_000_000_500_000), "2023-11-14T22:13:20.5"],
  [logical("long", "local-timestamp-nanos"), long(1_700_000_000_000_000_001n), "2023-11-14T22:13:20.000000001"],
  [logical("long", "unheard-of"), long(-(2n ** 62n)), "-4611686018427387904"],
  [logical("string", "date"), toAvro("string", "soon"), "soon"],
  ["float", toAvro("float", 0.7), 0.7],
])("%j is read as what it means: alone, in a union, an array, a map and a record (%#)", (type, body, value) => {
  expect(decode(type, body)).toBe(value);
  expect(decode(["null", type], long(1), body)).toBe(value);
  const nested = record("R", { list: { type: "array", items: { type: "map", values: [type, "null"] } } });
  const entry = [long(1), toAvro("string", "k"), long(0), body, long(0)];
  expect(decode(nested, long(1), ...entry, long(0))).toEqual({ list: [{ k: value }] });
});

test("a named decimal keeps its meaning wherever it is referred to, and a record may hold itself", () => {
  const money = JSON.stringify(fixed(2, "decimal", { namespace: "shop", precision: 4, scale: 2 }));
  const list = JSON.stringify(record("List", { price: "shop.F", rest: ["null", "List"] }));
  expect(avroDecoder([money, list])(hex("04e2021e1400"))).toEqual({ price: 12.5, rest: { price: 77, rest: null } });
});

test("a default may be of any branch of a union", () => {
  const schema = { type: "record", name: "R", fields: [{ name: "note", type: ["string", "null"], default: null }] };
  expect(decode(schema, long(1))).toEqual({ note: null });
});
