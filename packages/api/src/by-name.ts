import { z } from "zod";

/** An object whose keys are users' names. `z.record` would drop one named `__proto__`. */
export function byName<T>(value: z.ZodType<T>) {
  const { $schema: _, ...described } = z.toJSONSchema(z.record(z.string(), value));
  const isValid = (given: unknown): boolean =>
    typeof given === "object" && given !== null && Object.values(given).every((one) => value.safeParse(one).success);
  return z.custom<Record<string, T>>(isValid).meta(described);
}
