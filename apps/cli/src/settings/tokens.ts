// Tokens have no flags, since every user of a machine can read a command line.
import { ROLES, type Role, type Tokens, token } from "@rocwatch/config";
import { UsageError } from "../errors.ts";

const variableOf = (role: Role): string => `ROCWATCH_${role.toUpperCase()}_TOKEN`;

export const TOKEN_ADVICE = `set ${ROLES.map(variableOf).join(", ")}, or tokens in rocwatch.yaml (openssl rand -hex 24 makes one)`;

export const hasTokens = (tokens: Tokens): boolean => ROLES.some((role) => tokens[role]);

/** The error names the variable, and never its value. */
function checked(variable: string, written: string): string {
  const { data, error } = token.safeParse(written.trim());
  if (data === undefined) throw new UsageError(`${variable} is invalid: ${error.issues[0]?.message}`);
  return data;
}

/** A server's tokens: for each role its variable, else the settings file. */
export function resolveTokens(file: Tokens = {}): Tokens {
  const tokens = { ...file };
  for (const role of ROLES) {
    const variable = variableOf(role);
    const written = process.env[variable];
    if (written) tokens[role] = written.split(",").map((one) => checked(variable, one));
  }
  return tokens;
}

/** The token that a command sends to the server at `--url`. */
export function clientToken(variable = "ROCWATCH_TOKEN"): string | undefined {
  const written = process.env[variable];
  return written ? checked(variable, written) : undefined;
}
