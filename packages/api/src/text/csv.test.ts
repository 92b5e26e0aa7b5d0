import { expect, test } from "vitest";
import { writeCsv } from "./csv.ts";

test.each([
  ["=1+1", `"'=1+1"`],
  [" @SUM(A1)", `"' @SUM(A1)"`],
  ["-1+cmd|x", `"'-1+cmd|x"`],
  ["+1\n=2", `"'+1\n=2"`],
  ["\tx", `"'\tx"`],
  ["-1", "-1"],
  [-1e-7, "-1e-7"],
  ['a,"b"', '"a,""b"""'],
  [null, ""],
])("the cell %j is written as %j", (cell, written) => expect(writeCsv([["x", cell]])).toBe(`x,${written}\n`));
