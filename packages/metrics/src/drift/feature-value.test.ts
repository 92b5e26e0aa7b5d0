import { expect, test } from "vitest";
import { categoryHash, featureValue } from "./feature-value.ts";

test.each([
  [["1.50", " 1.5 ", "+15e-1", 1.5], 1.5],
  [[-0, "-0", "0."], 0],
  [[true, "true", "True", "TRUE"], true],
  [[false, "False"], false],
  [[null, undefined, "", "  ", Number.NaN, "NaN", "nan", "-inf", "Infinity", "1e999", -Infinity], null],
])("%j are all %j", (spellings, value) => {
  for (const spelling of spellings) expect(featureValue(spelling)).toBe(value);
});

test.each(["web", " web", "NA", "0x10", "1,5", "2026-01-01", "NaN, said", "-"])("%j stays text", (text) => {
  expect(featureValue(text)).toBe(text);
});

test("the hash, which is stored, does not change", () => {
  expect(["web", "WEB", "é"].map(categoryHash)).toEqual([87520214, 1187041578, 3136788073]);
});
