import { expect, test } from "vitest";
import { decodeRecord, forEachFeature, redactFeatures } from "./index.ts";

const decode = (text) => decodeRecord(Buffer.from(text), { source: "http" }, { now: Date.now() })[0].event;

function flatten(sent, naming = {}) {
  const found = {};
  return [forEachFeature(sent, naming, (name, value) => Reflect.set(found, name, value)), found];
}

test("nested objects give dotted names, and arrays positions or the names in the settings", () => {
  const sent = { a: 1, b: { c: "x", d: [true, null] }, user: { email: "e" } };
  expect(flatten(sent, { ignore: new Set(["user"]) })).toEqual([
    true,
    { a: 1, "b.c": "x", "b.d.0": true, "b.d.1": null },
  ]);
  expect(flatten([5, 6], { names: ["age"] })).toEqual([true, { age: 5, 1: 6 }]);
  expect(flatten({ a: 1, deep: [[[[[[[[[1]]]]]]]]], bytes: Buffer.from("ab") })).toEqual([false, { a: 1 }]);
});

test("a bare NaN or Infinity is missing as a label, refused as an output, and left alone inside text", () => {
  const event = decode('{"model":"m","score":1,"label":NaN,"features":{"a":NaN,"b":-Infinity,"c":"a \\" NaN"}}');
  expect([event.label, event.features]).toEqual([null, { a: Number.NaN, b: Number.NEGATIVE_INFINITY, c: 'a " NaN' }]);
  for (const field of ["score", "value", "prediction", "model"])
    expect(decode(`{"score":1,"model":"m","${field}":NaN}`).reason).toMatch(new RegExp(`^${field} must be .*got NaN$`));
  for (const text of ['{"model":"m","score":1,NaN:1}', '{"model":"m","score":NaNa}'])
    expect(decode(text).reason).toMatch("not valid JSON");
});

test("features alone need an id, and do not rescue a failed prediction", () => {
  expect(decode('{"model":"m","id":1,"features":[2]}')).toMatchObject({ id: "1", label: null, features: [2] });
  expect(decode('{"model":"m","features":[2]}').reason).toMatch("need an id");
  expect(decode('{"model":"m","id":1,"score":null,"features":[2]}').kind).toBe("rejected");
});

test("redaction blanks the ignored features, and keeps the bytes of other fields", () => {
  const json = Buffer.from('{"id":12345678901234567890, "features" : {"a":1,"u":{"email":"x"}},"score":NaN}');
  expect(Buffer.from(redactFeatures(json, (name) => name === "u.email")).toString()).toBe(
    '{"id":12345678901234567890,"score":NaN,"features":{"a":1,"u":{"email":null}}}',
  );
});
