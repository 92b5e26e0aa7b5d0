import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { transformSync } from "rolldown/utils";

/** Lets a JSON file be imported with no attribute, and `next/link` with no extension, as a bundler does. */
export async function resolve(specifier, context, nextResolve) {
  const resolved = await nextResolve(specifier.replace(/^next\/\w+$/, "$&.js"), context);
  return resolved.format === "json" ? { ...resolved, importAttributes: { type: "json" } } : resolved;
}

/** Strips types and leaves imports and exports as they are. */
export async function load(url, context, nextLoad) {
  if (!/^file:.*\.tsx?(\?|$)/.test(url)) return nextLoad(url, context);
  const path = fileURLToPath(url);
  const { code, map, errors } = transformSync(path, await readFile(path, "utf8"), { sourcemap: true });
  if (errors.length > 0) throw errors[0];
  const inlineMap = Buffer.from(JSON.stringify(map)).toString("base64");
  const source = `${code}\n//# sourceMappingURL=data:application/json;base64,${inlineMap}`;
  return { format: "module", source, shortCircuit: true };
}
