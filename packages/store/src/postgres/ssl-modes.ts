// Implements libpq's sslmode. node-postgres checks certificates as libpq does, but lacks its fallback and some of its variables.

const ATTEMPTS = new Map([
  ["disable", ["disable"]],
  ["allow", ["disable", "require"]],
  ["prefer", ["require", "disable"]],
  ["require", ["require"]],
  ["verify-ca", ["verify-ca"]],
  ["verify-full", ["verify-full"]],
]);
const FILE_VARIABLES = { sslrootcert: "PGSSLROOTCERT", sslcert: "PGSSLCERT", sslkey: "PGSSLKEY" };
/** With one of these and no sslmode, node-postgres insists on TLS, and libpq's default of `prefer` would weaken that. */
const IMPLY_TLS = ["ssl", "sslrootcert", "sslcert", "sslkey", "sslnegotiation"];

/** The addresses to hand to node-postgres in turn, until one connects. */
export function sslAttempts(address: string, env = process.env): string[] {
  const [base, query = ""] = address.split(/\?(.*)/s);
  const options = new URLSearchParams(query);
  const asked = options.get("sslmode") || (options.has("ssl") ? undefined : env.PGSSLMODE);
  // `no-verify` is node-postgres's own.
  if (asked === "no-verify" || (!asked && options.has("ssl"))) return [address];
  const mode = asked || (IMPLY_TLS.some((name) => options.has(name)) ? "verify-full" : "prefer");
  const attempts = ATTEMPTS.get(mode);
  if (!attempts)
    throw new Error(`sslmode must be one of ${[...ATTEMPTS.keys()].join(", ")}, got ${JSON.stringify(mode)}`);

  for (const [name, variable] of Object.entries(FILE_VARIABLES)) {
    if (!options.has(name) && env[variable]) options.set(name, env[variable]);
  }
  const usesSystemRoots = options.get("sslrootcert") === "system";
  if (usesSystemRoots) options.delete("sslrootcert");
  options.set("uselibpqcompat", "true");
  return (usesSystemRoots ? ["verify-full"] : attempts).map((attempt) => {
    options.set("sslmode", attempt);
    return `${base}?${options}`;
  });
}
