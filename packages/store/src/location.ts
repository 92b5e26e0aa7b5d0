const ADDRESS = /^([\w+.:-]+:\/\/)(.*)$/s;

/** The scheme of an address, such as `postgres://`. Undefined for the path of a file. */
export function schemeOf(location: string): string | undefined {
  return ADDRESS.exec(location)?.[1];
}

/** Whether part of a password could be mistaken for the host, because a /, ? or # in it is not percent-encoded. */
export function isAmbiguous(location: string): boolean {
  return /^[^?#=]*[/?#][^=]*@/s.test(ADDRESS.exec(location)?.[2] ?? "");
}

/**
 * A store as logs and messages may name it: a path as it is, and an address without its user, password and options.
 * @example storeName("postgres://me:secret@db/rocwatch?sslmode=require") // "postgres://db/rocwatch"
 */
export function storeName(location: string): string {
  const [, scheme, rest = ""] = ADDRESS.exec(location) ?? [];
  if (!scheme) return location;
  return `${scheme}${/[?#].*@/s.test(rest) ? "…" : rest.replace(/^.*@|[?#].*$/gs, "")}`;
}
