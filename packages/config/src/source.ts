import { SCALAR_FIELDS } from "@rocwatch/events";
import { z } from "zod";

export const topic = z.string().regex(/^[\w.-]{1,249}$/, "expected a topic name: letters, digits, dots, _ and -");

const path = z
  .string("expected a path, such as txn.id")
  .min(1)
  .regex(/^([^$]|\$(key|item)(\.|\??$)|\$headers\.)/, "expected a path, or one that starts $key, $headers. or $item");
const paths = z.union([path, z.record(z.string(), path)], "expected a path, or a path for each name");
const scalar = z.union([z.string(), z.number(), z.boolean()]);
/** An id is listed apart: it may be made of several paths, and cannot be a constant. */
const SIMPLE_FIELDS = SCALAR_FIELDS.filter((field) => field !== "id");
const each = <T extends z.ZodType>(type: T) =>
  Object.fromEntries(SIMPLE_FIELDS.map((field) => [field, type.optional()])) as Record<
    (typeof SIMPLE_FIELDS)[number],
    z.ZodOptional<T>
  >;

/** A topic whose records have a shape of their own. */
export const source = z
  .strictObject({
    topic,
    model: z.string().min(1).optional(),
    where: z
      .record(path, z.union([scalar.nullable(), z.array(scalar.nullable())], "expected a value, or a list of them"))
      .optional(),
    each: path.optional(),
    key: z.enum(["text", "integer", "registry"]).optional(),
    map: z.strictObject({
      ...each(path),
      id: z.union([path, z.array(path).min(1)], "expected a path, or a list of them").optional(),
      scores: paths.optional(),
      segments: paths.optional(),
      features: paths.optional(),
    }),
    set: z.strictObject({ ...each(scalar), segments: z.record(z.string(), scalar).optional() }).optional(),
  })
  .superRefine(({ model, where = {}, each: list, map, set = {} }, context) => {
    const addError = (message: string): void => context.addIssue({ code: "custom", message });
    if (!model && !map.model && !set.model) addError("needs a model, or map.model");
    if (!list && /"\$item/.test(JSON.stringify([map, Object.keys(where)]))) addError("$item needs each");
    for (const field of SIMPLE_FIELDS) if (field in map && field in set) addError(`${field} is in both map and set`);
  });
export type Source = z.infer<typeof source>;
