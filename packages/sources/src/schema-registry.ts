import { parseJson, type Refusal, refusal } from "@rocwatch/events";
import { avroDecoder } from "./avro.ts";

const TIMEOUT_MS = 5000;
const SCHEMA_NOT_FOUND = 40403;
/** A schema that is not found is asked for again after this, and not for every record that names it. */
const FORGET_MISSING_MS = 10_000;
const MAX_REFERENCES = 200;

export type Decoded = { kind: "json"; value: unknown } | Refusal;
type Decoder = (body: Buffer) => Decoded;

/** The registry could not say. The record may well be fine, so it has to be tried again. */
export class RegistryError extends Error {
  override readonly name = "RegistryError";
}

interface SchemaAnswer {
  schema: string;
  schemaType?: string;
  references?: { subject: string; version: number }[];
}

/** Where a framed value's schema is to be found, and the bytes after the frame. Undefined for plain JSON. */
export function unframe(bytes: Buffer, schemaHeader?: Buffer): { route: string; body: Buffer } | undefined {
  if (schemaHeader?.length === 17 && schemaHeader[0] === 1) {
    return {
      route: `schemas/guids/${schemaHeader.toString("hex", 1).replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-")}`,
      body: bytes,
    };
  }
  return bytes.length >= 5 && bytes[0] === 0
    ? { route: `schemas/ids/${bytes.readUInt32BE(1)}`, body: bytes.subarray(5) }
    : undefined;
}

/** A client of Confluent's Schema Registry, for Avro and JSON Schema. A user name and password may be in the address. */
export class SchemaRegistry {
  /** Without them. */
  readonly address: string;
  readonly #headers: Record<string, string> = {};
  readonly #decoders = new Map<string, { decode: Decoder; until: number }>();

  constructor(address: string) {
    const { origin, pathname, username, password } = new URL(address);
    this.address = origin + pathname.replace(/\/$/, "");
    if (username)
      this.#headers.authorization = `Basic ${Buffer.from(decodeURIComponent(`${username}:${password}`)).toString("base64")}`;
  }

  /** @throws RegistryError */
  async decode(route: string, body: Buffer): Promise<Decoded> {
    let known = this.#decoders.get(route);
    if (!known || known.until < Date.now()) {
      const answer = await this.#get<SchemaAnswer>(route);
      known = answer
        ? { decode: await this.#compile(answer), until: Number.POSITIVE_INFINITY }
        : { decode: () => refusal(`the Schema Registry has no ${route}`), until: Date.now() + FORGET_MISSING_MS };
      this.#decoders.set(route, known);
    }
    return known.decode(body);
  }

  /** @throws RegistryError */
  async check(): Promise<void> {
    await this.#get("schemas/types");
  }

  async #compile(answer: SchemaAnswer): Promise<Decoder> {
    const { schemaType = "AVRO" } = answer;
    if (schemaType === "JSON") return parseJson;
    if (schemaType !== "AVRO") return () => refusal(`the record is ${schemaType}, and only Avro and JSON are read`);
    const schemas = await this.#withReferences(answer, new Set());
    let decode: ((body: Buffer) => unknown) | undefined;
    return (body) => {
      try {
        decode ??= avroDecoder(schemas);
        return { kind: "json", value: decode(body) };
      } catch (error) {
        return refusal(`not valid Avro for its schema: ${JSON.stringify(String(Object(error).message).slice(0, 200))}`);
      }
    };
  }

  /** Each schema after those that it refers to. */
  async #withReferences({ schema, references = [] }: SchemaAnswer, seen: Set<string>): Promise<string[]> {
    const schemas: string[] = [];
    for (const { subject, version } of references) {
      const route = `subjects/${encodeURIComponent(subject)}/versions/${version}?deleted=true`;
      if (seen.has(route) || seen.add(route).size > MAX_REFERENCES) continue;
      const referred = await this.#get<SchemaAnswer>(route);
      if (referred) schemas.push(...(await this.#withReferences(referred, seen)));
    }
    return [...schemas, schema];
  }

  /** Undefined only when the registry itself says that there is no such schema. */
  async #get<T>(route: string): Promise<T | undefined> {
    const fail = (why: string): never => {
      throw new RegistryError(`the Schema Registry at ${this.address} ${why}`);
    };
    const response = await fetch(`${this.address}/${route}`, {
      headers: this.#headers,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }).catch((error) => fail(`cannot be reached: ${error.cause?.code ?? error.name}`));
    const body = await response.json().catch(() => undefined);
    if (response.ok && body) return body as T;
    return Object(body).error_code === SCHEMA_NOT_FOUND
      ? undefined
      : fail(`answered ${response.status}${response.ok ? ", but not with JSON" : ""}`);
  }
}
