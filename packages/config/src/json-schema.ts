import { z } from "zod";
import { config } from "./schema.ts";

const WITH_VARIABLE = { type: "string", pattern: "\\$\\{[A-Za-z_]\\w*\\}" } as const;

/** The settings as they are written, for editors. Checks that span several keys are left to `loadConfig`. */
export function configJsonSchema(): Record<string, unknown> {
  const schema = z.toJSONSchema(config, {
    io: "input",
    override({ zodSchema, jsonSchema }) {
      // JSON Schema has no case-insensitive enum, so such values are only suggested.
      if (zodSchema instanceof z.ZodPipe && zodSchema.out instanceof z.ZodEnum)
        jsonSchema.examples = zodSchema.out.options;
      const { pattern, format } = jsonSchema;
      if (!pattern && !format) return;
      // A string's format can be checked only after its variables are filled in.
      Object.assign(jsonSchema, { pattern: undefined, format: undefined, anyOf: [{ pattern, format }, WITH_VARIABLE] });
    },
  });
  return { title: "rocwatch.yaml", ...schema };
}
