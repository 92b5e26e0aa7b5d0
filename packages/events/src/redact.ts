import { arrayItems } from "./array-items.ts";
import { parseJson } from "./decode.ts";
import { FEATURE_LIMITS, holdsFeatures } from "./features.ts";

const FEATURES_MEMBER = /^\s*"features"\s*:/;

/**
 * An event's JSON, with null in place of each feature that `isIgnored`. Its other fields keep their bytes, because
 * writing them again would round a long id. Anything but a JSON object is returned as it is.
 */
export function redactFeatures(
  json: Uint8Array,
  isIgnored: (name: string) => boolean,
  names?: readonly string[],
): Uint8Array {
  const parsed = parseJson(json);
  const sent =
    parsed.kind === "json" && holdsFeatures(parsed.value) ? Reflect.get(parsed.value, "features") : undefined;
  if (!holdsFeatures(sent)) return json;

  function redact(holder: object, prefix: string, depth: number): void {
    for (const [key, value] of Object.entries(holder)) {
      const name = (depth === 1 && Array.isArray(holder) ? names?.[Number(key)] : undefined) ?? prefix + key;
      if (isIgnored(name)) Reflect.set(holder, key, null);
      else if (holdsFeatures(value) && depth < FEATURE_LIMITS.depth) redact(value, `${name}.`, depth + 1);
    }
  }
  redact(sent, "", 1);
  const members = arrayItems(json).map((member) => new TextDecoder().decode(member));
  const others = members.filter((member) => !FEATURES_MEMBER.test(member));
  return new TextEncoder().encode(`{${[...others, `"features":${JSON.stringify(sent)}`].join(",")}}`);
}
