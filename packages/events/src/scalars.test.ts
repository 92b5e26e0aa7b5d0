import fc from "fast-check";
import { expect, test } from "vitest";
import { readNumber } from "./scalars.ts";

test("short decimal text is read to the same double as by Number", () => {
  fc.assert(
    fc.property(fc.stringMatching(/^-?[0-9]{0,9}\.?[0-9]{0,9}[.x-]?$/), (text) => {
      const expected = text === "" || Number.isNaN(Number(text)) ? undefined : Number(text);
      expect(readNumber(text)).toBe(expected);
    }),
    { seed: 1, numRuns: 3000 },
  );
});
