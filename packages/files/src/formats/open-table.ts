import { createReadStream } from "node:fs";
import { pipeline, type Readable, type Transform } from "node:stream";
import { createGunzip } from "node:zlib";
import { DecodeStream } from "encoding-sniffer";
import { InputError } from "../input-error.ts";
import { readCsv } from "./csv.ts";
import { readJsonArray, readJsonLines } from "./json.ts";
import type { Blocks, FormatContext } from "./table.ts";

/** Enough to hold a title and a header. */
const START_LENGTH = 32 * 1024;
/** Formats that Spark and Hive can write, and that are not supported. */
const UNREAD_FORMATS: [RegExp, string][] = [
  [/\.orc$/, "an ORC file"],
  [/\.avro$/, "an Avro file"],
  [/\.(bz2|deflate|lz4|snappy|xz|zst)$/, "compressed with something other than gzip"],
];

/** The first chunks, until they come to `length`, and then all the chunks again from the beginning. */
export async function peek<T extends { length: number }>(
  chunks: AsyncIterable<T>,
  length: number,
): Promise<[T[], AsyncGenerator<T>]> {
  const iterator = chunks[Symbol.asyncIterator]();
  const first: T[] = [];
  for (let size = 0; size < length; ) {
    const { value, done } = await iterator.next();
    if (done) break;
    first.push(value);
    size += value.length;
  }
  async function* again(): AsyncGenerator<T> {
    yield* first;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  return [first, again()];
}

/** An error in either stream is thrown where the result is read. */
function through<T>(chunks: AsyncIterable<Buffer>, transform: Transform): AsyncIterable<T> {
  return pipeline(chunks, transform, () => {});
}

async function* withPlainNewlines(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let endedInReturn = false;
  for await (const chunk of chunks) {
    const text = endedInReturn && chunk.startsWith("\n") ? chunk.slice(1) : chunk;
    endedInReturn = chunk.endsWith("\r");
    yield text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
  }
}

async function* readTable(stream: Readable, path: string, encoding: string, context: FormatContext): Blocks {
  const { name } = context;
  const [head, raw] = await peek<Buffer>(stream, 4);
  const magic = Buffer.concat(head).toString("latin1", 0, 4);
  if (magic === "PK\x03\x04" || magic === "\xd0\xcf\x11\xe0")
    throw new InputError(`${name} is a workbook or a zip archive: save it as CSV`);
  const [, unread] = UNREAD_FORMATS.find(([pattern]) => pattern.test(path)) ?? [];
  if (unread && magic !== "PAR1")
    throw new InputError(`${name} is ${unread}: write Parquet, or CSV or JSON Lines that is plain or gzipped`);
  if (magic === "PAR1") {
    if (path === "-") throw new InputError("Parquet cannot be read from standard input: name the file");
    stream.destroy();
    yield* (await import("./parquet.ts")).readParquet(path, context);
    return;
  }

  const bytes = magic.startsWith("\x1f\x8b") ? through<Buffer>(raw, createGunzip()) : raw;
  const decoded = through<string>(bytes, new DecodeStream({ userEncoding: encoding, maxBytes: 4 }));
  const [first, text] = await peek(withPlainNewlines(decoded), START_LENGTH);
  const start = first.join("");
  if (/^\s*\[\s*[{\]]/.test(start)) yield* readJsonArray(text, name);
  else if (/^\s*\{/.test(start) || /\.(jsonl?|ndjson)(\.gz)?$/i.test(path)) yield* readJsonLines(text, name);
  else yield* readCsv(start, text, context);
}

/** The rows of a file, or of standard input for `-`. The format and compression are told from the content. */
export async function* openTable(path: string, encoding: string, context: FormatContext): Blocks {
  const stream = path === "-" ? process.stdin : createReadStream(path);
  try {
    yield* readTable(stream, path, encoding, context);
  } catch (cause) {
    if (cause instanceof InputError || !(cause instanceof Error)) throw cause;
    throw new InputError(`cannot read ${context.name}: ${cause.message}`, { cause });
  } finally {
    stream.destroy();
  }
}
