export interface Unset {
  path: PropertyKey[];
  name: string;
}

/** `value` with each `${NAME}` in its texts replaced from the environment. Those that are not set are added to `unset`. */
export function expand(value: unknown, path: PropertyKey[], unset: Unset[]): unknown {
  if (Array.isArray(value)) return value.map((item, i) => expand(item, [...path, i], unset));
  if (typeof value === "object" && value !== null) {
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, expand(item, [...path, key], unset)]));
  }
  if (typeof value !== "string") return value;
  return value.replace(/\$\{([A-Za-z_]\w*)\}/g, (written, name: string) => {
    if (!process.env[name]) unset.push({ path, name });
    return process.env[name] || written;
  });
}
