import { isUtf8 } from "node:buffer";
import type { Source } from "@rocwatch/config";
import { parseJson, rejection } from "@rocwatch/events";
import { type Framed, unframe } from "./framing.ts";
import type { Decoded } from "./schema-registry.ts";

/** As Java's LongSerializer and IntegerSerializer write it. It becomes text, so that it is never rounded. */
function readInteger(bytes: Buffer): Decoded {
  if (bytes.length !== 4 && bytes.length !== 8) return rejection(`an integer has 4 or 8 bytes, got ${bytes.length}`);
  return { kind: "json", value: String(bytes.length === 4 ? bytes.readInt32BE() : bytes.readBigInt64BE()) };
}

/** Text, unless it is a JSON object or a JSON string. A bare number stays text, so that it is never rounded. */
function readText(bytes: Buffer): Decoded {
  if (!isUtf8(bytes)) return rejection("not valid UTF-8");
  const text = bytes.toString();
  const parsed = /^["{]/.test(text) ? parseJson(bytes) : undefined;
  return parsed?.kind === "json" ? parsed : { kind: "json", value: text };
}

/**
 * A record's key, in the `format` that its source names, or else in the one that it appears to have.
 * A Java Long under 2^56 begins with 0, as a framed key does, so 8 bytes are a Long unless their schema can read them.
 */
export async function readKey(
  bytes: Buffer,
  header: Buffer | undefined,
  format: Source["key"],
  decode: (framed: Framed) => Promise<Decoded> | Decoded,
): Promise<Decoded> {
  if (format === "integer") return readInteger(bytes);
  if (format === "text") return readText(bytes);
  const framed = unframe(bytes, header);
  if (format === "registry") return framed ? decode(framed) : rejection("it names no schema");
  const mayBeInteger = !header && (bytes.length === 4 || bytes.length === 8);
  if (!framed) {
    const isInteger = mayBeInteger && (!isUtf8(bytes) || bytes.some((byte) => byte < 0x20));
    return isInteger ? readInteger(bytes) : readText(bytes);
  }
  if (mayBeInteger && framed.schema === "ids/0") return readInteger(bytes);
  const decoded = await decode(framed);
  return mayBeInteger && decoded.kind === "rejected" ? readInteger(bytes) : decoded;
}
