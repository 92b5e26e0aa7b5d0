import { type RegistrySettings, registrySettings, type Source } from "@rocwatch/config";
import { decodeRecord, type Incoming, type Origin, parseEvent, parseJson, rejection } from "@rocwatch/events";
import { bytesAsText } from "./bytes-as-text.ts";
import { type Framed, unframe } from "./framing.ts";
import { mapRecord } from "./map-record.ts";
import { readKey } from "./read-key.ts";
import { type Decoded, SchemaRegistry } from "./schema-registry.ts";

/** Each rejected item keeps its whole record, so past this many bytes of them the record is rejected whole instead. */
const MAX_KEPT_BYTES = 64 * 1024 * 1024;

/** A wildcard for a topic whose records name their own model. No model has this name. */
export const ANY_MODEL = "";

export interface KafkaRecord {
  origin: Origin & { source: "kafka" };
  /** Epoch milliseconds: the time of an event that has none. */
  timestamp: number;
  key: Buffer | null;
  headers: Record<string, Buffer | string | (Buffer | string)[] | null | undefined>;
  value: Buffer | null;
}

/**
 * A position in a record: the array element, the topic's source, and the item of `each`. A shorter path covers all
 * below it.
 */
type Part = number[];

/** Kept with a reject. Part of the store format. Bytes are in Base64. */
interface Context {
  timestamp: number;
  key: string | null;
  headers: Record<string, string | null>;
  part: Part;
}

/** Of a repeated header, the last counts. */
function headerBytes({ headers }: KafkaRecord): [string, Buffer | null][] {
  return Object.entries(headers).map(([name, sent]) => {
    const last = Array.isArray(sent) ? sent.at(-1) : sent;
    return [name, last == null ? null : Buffer.from(last)];
  });
}

function contextOf(record: KafkaRecord, part: Part): Context {
  const headers = Object.fromEntries(
    headerBytes(record).map(([name, bytes]) => [name, bytes?.toString("base64") ?? null]),
  );
  return { timestamp: record.timestamp, key: record.key?.toString("base64") ?? null, headers, part };
}

const schemaHeader = (record: KafkaRecord, name: string): Buffer | undefined =>
  record.headers[name] ? (headerBytes(record).find(([other]) => other === name)?.[1] ?? undefined) : undefined;

/** A record that is one event. It is a class and not closures, to give the garbage collector fewer objects to copy. */
class WholeRecord implements Incoming {
  readonly event: Incoming["event"];
  readonly #record: KafkaRecord;

  constructor(event: Incoming["event"], record: KafkaRecord) {
    this.event = event;
    this.#record = record;
  }

  get origin(): Origin {
    return this.#record.origin;
  }

  raw(): Uint8Array {
    return this.#record.value ?? new Uint8Array();
  }

  context(): Context {
    return contextOf(this.#record, []);
  }
}

/** Turns Kafka records into events: as they are, or by the `sources` of their topic. */
export class RecordReader {
  readonly registry: SchemaRegistry | undefined;
  readonly #sources = new Map<string, { sources: Source[]; needsKey: boolean; keyFormat: Source["key"] }>();

  constructor(sources: readonly Source[] = [], registry?: string | RegistrySettings) {
    const settings = registrySettings(registry);
    this.registry = settings && new SchemaRegistry(settings);
    for (const { topic } of sources) {
      const own = sources.filter((source) => source.topic === topic);
      const keyFormat = own.find(({ key }) => key)?.key;
      this.#sources.set(topic, { sources: own, needsKey: JSON.stringify(own).includes('"$key'), keyFormat });
    }
  }

  /** The models that a topic's records are counted into. */
  modelsOf(topic: string): string[] {
    const names = this.#sources
      .get(topic)
      ?.sources.map(({ model, map, set }) => (map.model ? ANY_MODEL : String(set?.model ?? model)));
    return [...new Set(names ?? [ANY_MODEL])];
  }

  /**
   * Nothing for a record that is skipped. The plain case needs no promise, which matters at these rates.
   * @throws RegistryError, and then the record must be read again later.
   */
  read(record: KafkaRecord, now: number): Incoming[] | Promise<Incoming[]> {
    const { origin, value, timestamp } = record;
    if (value && (this.#sources.has(origin.topic) || unframe(value, schemaHeader(record, "__value_schema_id"))))
      return this.#readParts(record, value, now, []);
    const events = decodeRecord(value, origin, { now, defaultTime: timestamp });
    const [only] = events;
    if (only?.origin === origin) return [new WholeRecord(only.event, record)];
    const context = (): Context => contextOf(record, []);
    for (const incoming of events) incoming.context = context;
    return events;
  }

  /** Only the part of the record that was rejected, since the rest has counted already. */
  readonly reread = async (raw: Uint8Array, origin: Origin, kept: unknown): Promise<Incoming[]> => {
    if (origin.source !== "kafka") throw new TypeError(`expected a Kafka record, got one from ${origin.source}`);
    const { timestamp, key, headers, part } = kept as Context;
    const bytes = (base64: string | null): Buffer | null => (base64 === null ? null : Buffer.from(base64, "base64"));
    const value = raw.length > 0 ? Buffer.from(raw) : null;
    const record = {
      origin,
      timestamp,
      value,
      key: bytes(key),
      headers: Object.fromEntries(Object.entries(headers).map(([name, one]) => [name, bytes(one)])),
    };
    return value && part.length > 0 ? this.#readParts(record, value, Date.now(), part) : this.read(record, Date.now());
  };

  #decode(framed: Framed, subject: string): Promise<Decoded> | Decoded {
    return (
      this.registry?.decode(framed, subject) ??
      rejection("the record is framed for a Schema Registry: set kafka.schemaRegistry")
    );
  }

  async #readParts(record: KafkaRecord, bytes: Buffer, now: number, only: Part): Promise<Incoming[]> {
    const { topic } = record.origin;
    const { sources, needsKey, keyFormat } = this.#sources.get(topic) ?? {};
    const clock = { now, defaultTime: record.timestamp };
    const incoming = (event: Incoming["event"], part: Part): Incoming => ({
      event,
      origin: record.origin,
      raw: () => bytes,
      context: () => contextOf(record, part),
    });
    const framed = unframe(bytes, schemaHeader(record, "__value_schema_id"));
    const decoded = framed ? await this.#decode(framed, `${topic}-value`) : parseJson(bytes);
    const key =
      needsKey && record.key
        ? await readKey(record.key, schemaHeader(record, "__key_schema_id"), keyFormat, (framedKey) =>
            this.#decode(framedKey, `${topic}-key`),
          )
        : undefined;
    const toEvent = (fields: unknown): Incoming["event"] => {
      const read = bytesAsText(fields);
      return read.kind === "fields" ? parseEvent(read.fields, clock) : read;
    };
    if (decoded.kind === "rejected") return [incoming(decoded, only)];
    if (key?.kind === "rejected") return [incoming(rejection(`the key cannot be read: ${key.reason}`), only)];

    const headers = Object.fromEntries(headerBytes(record).map(([name, one]) => [name, one?.toString() ?? null]));
    const isWanted = (part: Part): boolean => part.every((place, level) => place === (only[level] ?? place));
    const events = [decoded.value].flat().flatMap((value, element) => {
      if (!isWanted([element])) return [];
      if (!sources)
        return incoming(
          only.length > 1 ? rejection("its topic has no source any more") : toEvent(value),
          only.length > 1 ? only : [element],
        );
      if ((only[1] ?? 0) >= sources.length) return incoming(rejection("its source is no longer in the settings"), only);
      return sources.flatMap((source, index) =>
        mapRecord(source, { value, key: key?.value ?? null, headers }).flatMap((mapped) => {
          const part = mapped.item === undefined ? [element, index] : [element, index, mapped.item];
          if (mapped.kind === "passed-over" || !isWanted(part)) return [];
          return incoming(
            mapped.kind === "fields" ? toEvent(mapped.fields) : mapped,
            part.length < only.length ? only : part,
          );
        }),
      );
    });
    const refused = events.filter(({ event }) => event.kind === "rejected");
    const [first] = refused;
    if (first?.event.kind !== "rejected" || refused.length * bytes.length <= MAX_KEPT_BYTES) return events;
    return [
      incoming(
        rejection(
          `${refused.length} of its items are invalid, the first because ${first.event.reason}`,
          first.event.model,
        ),
        only,
      ),
    ];
  }
}
