import avro from "avsc";

/** avsc refuses a long that a double cannot hold. Such a one becomes its digits, so that long ids stay whole. */
const exactLong = avro.types.LongType.__with({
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

/** As JSON would have it: a union is just its value, and bytes are hexadecimal. */
function plain(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Buffer.isBuffer(value)) return value.toString("hex");
  if (Array.isArray(value)) return value.map(plain);
  if ("unwrap" in value && typeof value.unwrap === "function") return plain(value.unwrap());
  return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, plain(inner)]));
}

/** A decoder for the last of `schemas`. Those before it define the types that it refers to. */
export function avroDecoder(schemas: readonly string[]): (body: Buffer) => unknown {
  const registry = { long: exactLong };
  const types = schemas.map((schema) => avro.Type.forSchema(JSON.parse(schema), { registry, wrapUnions: true }));
  return (body) => plain(types.at(-1)?.fromBuffer(body));
}
