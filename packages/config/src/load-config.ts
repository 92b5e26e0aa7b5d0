import { existsSync, readFileSync } from "node:fs";
import { isNode, LineCounter, parseDocument } from "yaml";
import { type Config, config } from "./schema.ts";

const DEFAULT_FILE = "rocwatch.yaml";

/** Settings that cannot be used. The message is one line, and lists every fault. */
export class ConfigError extends Error {
  override readonly name = "ConfigError";
}

export function parseConfig(source: string, file: string): Config {
  const lineCounter = new LineCounter();
  // Keys stay text, so that a version named 1.10 does not become 1.1.
  const document = parseDocument(source.replace(/\r\n?/g, "\n"), {
    lineCounter,
    stringKeys: true,
    prettyErrors: false,
  });
  const place = (offset = 0): string => `${file}:${lineCounter.linePos(offset).line}`;
  const [broken] = document.errors;
  if (broken) throw new ConfigError(`${place(broken.pos[0])}: ${broken.message}`);

  const { data, error } = config.safeParse(document.toJS() ?? {});
  if (data) return data;
  const fault = (path: PropertyKey[], message: string): string => {
    const node = document.getIn(path, true);
    return `${place(isNode(node) ? node.range?.[0] : 0)}: ${path.join(".") || "the file"}: ${message}`;
  };
  const faults = error.issues.flatMap((issue) =>
    issue.code === "unrecognized_keys"
      ? issue.keys.map((key) => fault([...issue.path, key], "unknown key"))
      : [fault(issue.path, issue.message)],
  );
  throw new ConfigError(faults.join("; "));
}

/** Reads `file`, or else `rocwatch.yaml` in the working folder if there is one. */
export function loadConfig(file?: string): Config {
  if (file === undefined && !existsSync(DEFAULT_FILE)) return {};
  const path = file ?? DEFAULT_FILE;
  try {
    return parseConfig(readFileSync(path, "utf8"), path);
  } catch (cause) {
    if (cause instanceof ConfigError || !(cause instanceof Error)) throw cause;
    throw new ConfigError(`cannot read ${path}: ${cause.message}`, { cause });
  }
}
