import { createHash } from "node:crypto";
import { decodeSummary, type Summary } from "@rocwatch/metrics";
import { LRUCache } from "lru-cache";

const WORTH_REMEMBERING = 6;

/** Keyed by content, so nothing in it can go stale. */
const merged = new LRUCache<string, Uint8Array>({ maxSize: 16e6, sizeCalculation: (body) => body.length + 200 });

export function digestOf(bodies: readonly Uint8Array[]): Buffer {
  const hash = createHash("sha256");
  for (const body of bodies) hash.update(body);
  return hash.digest();
}

/** A merge costs as much as the larger side, so small buckets meet each other first. */
function inPairs(bodies: readonly Uint8Array[]): Summary {
  const [only] = bodies;
  if (only && bodies.length === 1) return decodeSummary(only);
  const first = inPairs(bodies.slice(0, bodies.length >>> 1));
  first.merge(inPairs(bodies.slice(bodies.length >>> 1)));
  return first;
}

/** One or more encoded buckets as one summary. A long run is remembered, as a range's past days and hours seldom change. */
export function mergeBuckets(bodies: readonly Uint8Array[]): Summary {
  if (bodies.length < WORTH_REMEMBERING) return inPairs(bodies);
  const key = digestOf(bodies).toString("base64");
  const known = merged.get(key);
  if (known) return decodeSummary(known);
  const summary = inPairs(bodies);
  merged.set(key, summary.encode());
  return summary;
}
