import { z } from "zod";

export const topic = z.string().regex(/^[\w.-]{1,249}$/, "expected a topic name: letters, digits, dots, _ and -");

const path = z
  .string("expected a path, such as txn.id")
  .min(1)
  .regex(/^([^$]|\$(key|item)(\.|\??$)|\$headers\.)/, "expected a path, or one that starts $key, $headers. or $item");
const paths = z.union([path, z.record(z.string(), path)], "expected a path, or a path for each name");
const word = z.union([z.string(), z.number(), z.boolean()]);
const SINGLE = ["model", "version", "shadow", "time", "score", "value", "prediction", "label", "weight"] as const;
const each = <T extends z.ZodType>(type: T) =>
  Object.fromEntries(SINGLE.map((field) => [field, type.optional()])) as Record<
    (typeof SINGLE)[number],
    z.ZodOptional<T>
  >;

/** A topic whose records have a shape of their own. */
export const source = z
  .strictObject({
    topic,
    model: z.string().min(1).optional(),
    where: z
      .record(path, z.union([word.nullable(), z.array(word.nullable())], "expected a value, or a list of them"))
      .optional(),
    each: path.optional(),
    key: z.enum(["text", "integer", "registry"]).optional(),
    map: z.strictObject({
      ...each(path),
      id: z.union([path, z.array(path).min(1)], "expected a path, or a list of them").optional(),
      scores: paths.optional(),
      segments: paths.optional(),
    }),
    set: z.strictObject({ ...each(word), segments: z.record(z.string(), word).optional() }).optional(),
  })
  .superRefine(({ model, where = {}, each: list, map, set = {} }, context) => {
    const fault = (message: string): void => context.addIssue({ code: "custom", message });
    if (!model && !map.model && !set.model) fault("needs a model, or map.model");
    if (!list && /"\$item/.test(JSON.stringify([map, Object.keys(where)]))) fault("$item needs each");
    for (const field of SINGLE) if (field in map && field in set) fault(`${field} is in both map and set`);
  });
export type Source = z.infer<typeof source>;
