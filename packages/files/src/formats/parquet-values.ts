// Parquet's values as the text formats would hold them, at any depth of nesting.
import { isUtf8 } from "node:buffer";
import { fromFloat16, fromFloat32 } from "@rocwatch/events";
import type { SchemaElement, SchemaTree } from "hyparquet";

type Convert = (value: unknown) => unknown;

function scaleOf({ logical_type: logical, converted_type: converted, scale }: SchemaElement): number | undefined {
  return logical?.type === "DECIMAL" ? logical.scale : converted === "DECIMAL" ? (scale ?? 0) : undefined;
}

/** Hides a schema element's decimal type from the decoder, which would round it to a double. */
export function forDecoder(element: SchemaElement): SchemaElement {
  if (scaleOf(element) !== undefined) return { ...element, converted_type: undefined, logical_type: undefined };
  if (element.logical_type?.type === "DATE") return { ...element, converted_type: "DATE" };
  // The keys of a map become property names before they get here.
  const isKey = element.name === "key" && element.type === "BYTE_ARRAY" && !element.converted_type;
  return isKey ? { ...element, converted_type: "UTF8" } : element;
}

const asBuffer = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

function unscaled(value: unknown): bigint {
  if (!(value instanceof Uint8Array)) return BigInt(String(value));
  return BigInt.asIntN(8 * value.length, BigInt(`0x0${asBuffer(value).toString("hex")}`));
}

/** A whole number that a double cannot hold becomes its digits. */
function fromDecimal(digits: bigint, scale: number): number | string {
  const number = Number(`${digits}e${-scale}`);
  if (Math.abs(number) <= Number.MAX_SAFE_INTEGER) return number;
  const unit = 10n ** BigInt(scale);
  return digits % unit === 0n ? String(digits / unit) : number;
}

/** Older writers do not mark text as such. Other bytes become a UUID if there are 16, and otherwise hexadecimal. */
function fromBytes(bytes: Buffer): string {
  const text = isUtf8(bytes) ? bytes.toString() : undefined;
  if (text !== undefined && !/[^\P{Cc}\t\n\r]/u.test(text)) return text;
  return bytes.toString("hex").replace(/^(.{8})(.{4})(.{4})(.{4})(.{12})$/, "$1-$2-$3-$4-$5");
}

const mapValues = (object: unknown, convert: (value: unknown, key: string) => unknown): object =>
  Object.fromEntries(Object.entries(Object(object)).map(([key, value]) => [key, convert(value, key)]));

/** Converts values that need no schema to be understood. pandas writes a missing value as NaN. */
function plain(value: unknown): unknown {
  if (typeof value === "bigint") return String(value);
  if (typeof value !== "object" || value === null) return value === undefined || Number.isNaN(value) ? null : value;
  if (value instanceof Date) return value.toJSON();
  if (value instanceof Uint8Array) return fromBytes(asBuffer(value));
  return Array.isArray(value) ? value.map(plain) : mapValues(value, plain);
}

function forLeaf({ element, path }: SchemaTree, isRaw: boolean): Convert {
  const { type, logical_type: logical, converted_type: converted } = element;
  const scale = scaleOf(element);
  if (scale !== undefined)
    return (value) => (isRaw ? Number(unscaled(value)) / 10 ** scale : fromDecimal(unscaled(value), scale));
  const isLocal = logical?.type === "DATE" || (logical?.type === "TIMESTAMP" && !logical.isAdjustedToUTC);
  // Without its Z, a time is in the zone that --timezone names.
  if (isRaw ? isLocal && path.length === 1 : isLocal || converted === "DATE")
    return (value) => (value instanceof Date ? value.toJSON()?.slice(0, -1) : value);
  if (!isRaw && type === "FLOAT") return (value) => plain(fromFloat32(Number(value)));
  if (!isRaw && logical?.type === "FLOAT16") return (value) => plain(fromFloat16(Number(value)));
  return plain;
}

function forGroup({ element, children }: SchemaTree, isRaw: boolean): Convert {
  const [repeated] = children;
  if (element.logical_type?.type === "VARIANT") return plain;
  if (element.converted_type === "LIST" && repeated) {
    const [item = repeated, another] = repeated.children;
    return converterOf(another ? repeated : item, isRaw);
  }
  const item = element.converted_type === "MAP" ? repeated?.children[1] : undefined;
  const ofItems = item && converterOf(item, isRaw);
  const ofFields = new Map(children.map((child) => [child.element.name, converterOf(child, isRaw)]));
  return (object) => mapValues(object, (value, key) => (ofItems ?? ofFields.get(key) ?? plain)(value));
}

/** With `isRaw` it gives a row's `rawCells`: floats as they widen, decimals as doubles and nested times in UTC. */
export function converterOf(node: SchemaTree, isRaw: boolean): Convert {
  const one = node.children.length > 0 ? forGroup(node, isRaw) : forLeaf(node, isRaw);
  const convert: Convert = (value) => (value == null ? null : Array.isArray(value) ? value.map(convert) : one(value));
  return one === plain ? plain : convert;
}
