import { z } from "zod";
import { text } from "./values.ts";

/** A position in an array is a name too, and YAML reads it as a number. */
const names = z.array(z.union([text, z.int().min(0).transform(String)], "expected a feature's name"));

export const featureSettings = z.union(
  [
    z.boolean(),
    z.strictObject({
      names: names.refine((list) => new Set(list).size === list.length, "expected each name once").optional(),
      categorical: names.optional(),
      ignore: names.optional(),
    }),
  ],
  "expected false, or lists of names under names, categorical and ignore",
);
