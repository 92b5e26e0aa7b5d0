// How one of `sources` turns a record into the fields of events. Pure.
import type { Source } from "@rocwatch/config";
import { follow, joinId, quote, type Rejection, rejection } from "@rocwatch/events";
import { asText } from "./bytes-as-text.ts";

/** What a path can start from. */
export interface Scope {
  value: unknown;
  key: unknown;
  headers: Record<string, string | null>;
  item?: unknown;
}

/** `item` is the place in the list that `each` names. */
export type Mapped = { item?: number } & (
  | { kind: "fields"; fields: Record<string, unknown> }
  | { kind: "passed-over" }
  | Rejection
);

class Missing extends Error {}

/** A path that ends in `?` may be missing. So may a feature's, since features never cost the prediction. */
function find(scope: Scope, written: string, isOptional = false): unknown {
  const path = written.replace(/\?$/, "");
  const [, root, rest = ""] = /^\$(key|item|headers)(?:\.(.*))?$/s.exec(path) ?? [];
  const found = root ? follow(scope[root as keyof Scope], rest, path) : follow(scope.value, path);
  if (found.kind === "found") return found.value;
  if (isOptional || written.endsWith("?")) return undefined;
  throw new Missing(found.reason);
}

/** Values are compared as text, since headers and keys always are. A record without the path does not match. */
function matches(scope: Scope, conditions: [string, unknown][]): boolean {
  return conditions.every(([path, wanted]) => {
    const value = asText(find(scope, path.replace(/\??$/, "?"))) ?? null;
    return [wanted]
      .flat()
      .some((one) => (one === null || typeof value === "object" ? one === value : String(one) === String(value)));
  });
}

function readField(scope: Scope, paths: string | string[] | Record<string, string>, isOptional: boolean): unknown {
  if (typeof paths === "string") return find(scope, paths, isOptional);
  if (!Array.isArray(paths))
    return Object.fromEntries(Object.entries(paths).map(([name, path]) => [name, find(scope, path, isOptional)]));
  const parts = paths.map((path) => asText(find(scope, path)));
  const id = joinId(parts);
  if (id === undefined)
    throw new Missing(`each of ${paths.join(", ")} must be text or a safe integer, got ${parts.map(quote).join(", ")}`);
  return id;
}

function toFields({ model, map, set }: Source, scope: Scope): Mapped {
  const fields: Record<string, unknown> = { ...set };
  for (const [name, paths] of Object.entries(map)) fields[name] = readField(scope, paths, name === "features");
  fields.model ??= model;
  if (set?.segments && typeof fields.segments === "object") fields.segments = { ...set.segments, ...fields.segments };
  return { kind: "fields", fields };
}

function attempt<T>({ model }: Source, work: () => T): T | Rejection {
  try {
    return work();
  } catch (error) {
    if (error instanceof Missing) return rejection(error.message, model);
    throw error;
  }
}

/** One result for the record or, with `each`, one for every item. An invalid item does not affect the others. */
export function mapRecord(source: Source, scope: Scope): Mapped[] {
  const conditions = Object.entries(source.where ?? {});
  const isOfItem = ([path]: [string, unknown]): boolean => path.startsWith("$item");
  if (
    !matches(
      scope,
      conditions.filter((condition) => !isOfItem(condition)),
    )
  )
    return [{ kind: "passed-over" }];
  const { each, model } = source;
  if (each === undefined) return [attempt(source, () => toFields(source, scope))];

  const found = attempt(source, () => ({ kind: "list" as const, list: find(scope, each) ?? [] }));
  if (found.kind === "rejected") return [found];
  if (!Array.isArray(found.list)) return [rejection(`${each} must be an array, got ${quote(found.list)}`, model)];
  return found.list.map((item, index) => {
    const inner = { ...scope, item };
    const mapped = matches(inner, conditions.filter(isOfItem))
      ? attempt(source, () => toFields(source, inner))
      : { kind: "passed-over" as const };
    return { ...mapped, item: index };
  });
}
