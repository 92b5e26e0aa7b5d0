import { readdirSync, readFileSync } from "node:fs";
import Ajv from "ajv/dist/2020.js";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { configJsonSchema } from "./json-schema.ts";
import { parseConfig } from "./load-config.ts";

const ajv = new Ajv({ allowUnionTypes: true, formats: { uri: URL.canParse, date: true, "date-time": true } });
const validate = ajv.compile(configJsonSchema());

test("every example in the docs fits the schema, variables and all", () => {
  const docs = new URL("../../../docs/", import.meta.url);
  const pages = readdirSync(docs).filter((name) => name.endsWith(".md"));
  const examples = pages.flatMap((name) => [
    ...readFileSync(new URL(name, docs), "utf8").matchAll(/```yaml\n(.*?)```/gs),
  ]);
  expect(examples.length).toBeGreaterThan(5);
  for (const [, text] of examples) expect(validate(parse(text)), text + ajv.errorsText(validate.errors)).toBe(true);
});

test.each([
  ["prot: 1", "prot"],
  ["port: 70000", "port"],
  ["webhook: nowhere", "webhook"],
  ["tokens: { read: short }", "tokens.read"],
  ["kafka: { brokers: [localhost] }", "kafka.brokers.0"],
  ["models: { m: { treshold: 1 } }", "models.m.treshold"],
  ["models: { m: { labels: { within: 45 } } }", "models.m.labels.within"],
  ["models: { m: { rules: [{ type: drop, min: 1 }] } }", "models.m.rules.0.min"],
  ["channels: { c: { type: slack } }", "channels.c.url"],
])("the schema refuses %s, as loading does at %s", (text, key) => {
  expect(() => parseConfig(text, "rocwatch.yaml")).toThrow(`: ${key}: `);
  expect(validate(parse(text))).toBe(false);
});
