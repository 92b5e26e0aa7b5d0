import { z } from "zod";
import { text } from "./values.ts";

/** A position in an array is a name too, and YAML reads it as a number. */
export const featureNames = z.array(z.union([text, z.int().min(0).transform(String)], "expected a feature's name"));

export const featureSettings = z.union(
  [
    z.boolean(),
    z.strictObject({
      names: featureNames.refine((list) => new Set(list).size === list.length, "expected each name once").optional(),
      categorical: featureNames.optional(),
      ignore: featureNames.optional(),
    }),
  ],
  "expected false, or lists of names under names, categorical and ignore",
);
