import { LRUCache } from "lru-cache";

const prefixes = new LRUCache<string, string>({ maxSize: 4e6, sizeCalculation: (_, text) => text.length + 100 });
let count = 0;

/**
 * A short stand-in for a JSON value that many cache keys share. Different values never get the same prefix.
 * A value that has been evicted gets a new one, which only costs cache misses.
 */
export function cachePrefix(value: unknown): string {
  const text = JSON.stringify(value);
  const prefix = prefixes.get(text) ?? String(count++);
  prefixes.set(text, prefix);
  return prefix;
}
