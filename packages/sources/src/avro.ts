import { fromFloat32 } from "@rocwatch/events";
import avro, { type Type, type types } from "avsc";
import { meaningOf, type TypeSchema } from "./logical-types.ts";

type Convert = (value: unknown) => unknown;

/**
 * avsc throws on a long that a double cannot hold. Here it becomes a string of digits, so that long ids are not
 * rounded.
 */
const exactLong = (): Type =>
  avro.types.LongType.__with({
    fromBuffer(bytes: Buffer): number | string {
      const long = bytes.readBigInt64LE();
      return Number.isSafeInteger(Number(long)) ? Number(long) : String(long);
    },
    toBuffer(long: number | string): Buffer {
      const bytes = Buffer.alloc(8);
      bytes.writeBigInt64LE(BigInt(long));
      return bytes;
    },
    fromJSON: (long: number) => long,
    toJSON: Number,
    isValid: (long: unknown) => typeof long === "number" || typeof long === "string",
    compare: (a: number, b: number) => Math.sign(a - b),
  });

/** Parses the last of `schemas`, and notes which of the types in it are logical types. */
function parse(schemas: readonly string[]): { type: Type | undefined; meanings: Map<Type, Convert> } {
  const meanings = new Map<Type, Convert>();
  const visited = new WeakSet<object>();
  function typeHook(given: unknown, options: object): Type | undefined {
    if (typeof given !== "object" || given === null || Array.isArray(given) || visited.has(given)) return undefined;
    visited.add(given);
    const schema = given as TypeSchema & { fields?: { default?: unknown }[] };
    // Records are read by the schema that wrote them, which needs no defaults, and avsc rejects some valid ones.
    for (const field of schema.fields ?? []) field.default = undefined;
    const type = schema.type === "long" ? exactLong() : avro.Type.forSchema(given as avro.Schema, options);
    const meaning = meaningOf(schema);
    if (meaning) meanings.set(type, meaning as Convert);
    return type;
  }
  const registry = { long: exactLong() };
  const parsed = schemas.map((schema) =>
    avro.Type.forSchema(JSON.parse(schema), { registry, typeHook, wrapUnions: true }),
  );
  return { type: parsed.at(-1), meanings };
}

/**
 * A decoder for the last of `schemas`. Those before it define the types that it refers to.
 * It gives what JSON would have, with a union as just its value. Only bytes with no logical type stay a Buffer.
 */
export function avroDecoder(schemas: readonly string[]): (body: Buffer) => unknown {
  const { type: root, meanings } = parse(schemas);
  function plain(type: Type, value: unknown): unknown {
    const meaning = meanings.get(type);
    if (meaning) return meaning(value);
    if (type.typeName === "float") return fromFloat32(value as number);
    if (typeof value !== "object" || value === null || Buffer.isBuffer(value)) return value;
    if (Array.isArray(value)) return value.map((item) => plain((type as types.ArrayType).itemsType, item));
    if (type instanceof avro.types.MapType) {
      const values = type.valuesType as Type;
      return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, plain(values, inner)]));
    }
    if (type instanceof avro.types.RecordType)
      return Object.fromEntries(type.fields.map(({ name, type }) => [name, plain(type, Reflect.get(value, name))]));
    const branch = value as { constructor: { type: Type }; unwrap(): unknown };
    return plain(branch.constructor.type, branch.unwrap());
  }
  return (body) => root && plain(root, root.fromBuffer(body));
}
