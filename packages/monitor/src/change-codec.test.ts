import { expect, test } from "vitest";
import { ChangeWriter, decodeChanges } from "./change-codec.ts";

const prediction = (output, segments = []) => ({ version: "v1", time: 1e12, weight: 0.1, segments, output });
const CHANGES = [
  { prediction: prediction([0.25, false], ["a:模型", "b:c"]), before: undefined, after: null },
  { prediction: prediction([-3, null]), before: null, after: { value: 0, since: 5 } },
  {
    prediction: prediction([[["cat", 1]], "cat"]),
    before: { value: "v1", since: 5 },
    after: { value: "cat", since: 5 },
  },
  { prediction: prediction([1, true]), before: undefined, after: { value: false, since: 0 } },
];

test("changes of every task come back as they were written", () => {
  const many = Array(500).fill(CHANGES).flat();
  const writer = new ChangeWriter();
  for (const change of many) writer.write(change);
  expect(decodeChanges(writer.finish())).toEqual(many);
});

test("changes that a store of format 1 or 2 left waiting are read", () => {
  const body = `[[["v1",1e12,0.1,["a:模型","b:c"],[0.25,false]],null], [["v1",1e12,0.1,[],[-3,null]],[0,5],null],
    [["v1",1e12,0.1,[],[[["cat",1]],"cat"]],["cat",5],["v1",5]], [["v1",1e12,0.1,[],[1,true]],[false,0]]]`;
  expect(decodeChanges({ body, packed: null })).toEqual(CHANGES);
});
