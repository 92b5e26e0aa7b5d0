import { expect, test } from "vitest";
import { binary } from "./binary.ts";
import { multiclass } from "./multiclass.ts";

test.each([
  [Math.fround(0.7), 0.7, true],
  [0.7, Math.fround(0.7), true],
  [0.7, 0.70000001, false],
  [16_777_216, 16_777_217, false],
  [0, 1e-60, false],
])("a repeat of %d as %d is the same prediction: %s", (a, b, want) => {
  expect(binary.sameOutput([a, true], [b, true])).toBe(want);
  expect(multiclass.sameOutput([[["cat", a]], "cat"], [[["cat", b]], "cat"])).toBe(want);
});
