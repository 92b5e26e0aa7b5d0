import { z } from "zod";
import { httpUrl, text } from "./values.ts";

/** Confluent's clients take several addresses with commas between. A password may hold a comma too. */
const split = (written: string | string[]): string[] =>
  [written].flat().flatMap((one) => one.split(/\s*,\s*(?=https?:\/\/)/i));

/** An `@` after the host is the end of a password that has a character with a meaning in URLs. */
function isAddress(url: string): boolean {
  if (!httpUrl.safeParse(url).success) return false;
  const { pathname, search, hash } = new URL(url);
  return !`${pathname}${search}${hash}`.includes("@");
}

export const registryAddresses = z
  .union([text, z.array(text).min(1)], "expected an http or https URL, or a list of them")
  .refine(
    (written) => split(written).every(isAddress),
    "expected an http or https URL (give a password with / ? or # in it as kafka.schemaRegistry.password)",
  );

const withAccess = z
  .strictObject({
    url: registryAddresses,
    username: text.optional(),
    password: text.optional(),
    token: z
      .string()
      .trim()
      .regex(/^[!-~]+$/, "expected a token, without spaces")
      .optional(),
    ca: text.optional(),
  })
  .refine(({ token, username }) => !(token && username), "expected a token or a username, and not both");

export const schemaRegistry = z.union(
  [registryAddresses, withAccess],
  "expected an http or https URL, a list of them, or url with some of username, password, token and ca",
);

export interface RegistrySettings extends Omit<z.infer<typeof withAccess>, "url"> {
  url: string[];
}

/** The setting in its object form. `url`, from a flag, replaces only the addresses. */
export function registrySettings(
  written: z.infer<typeof schemaRegistry> | undefined,
  url?: string,
): RegistrySettings | undefined {
  const settings = typeof written === "object" && !Array.isArray(written) ? written : { url: written };
  const addresses = url ?? settings.url;
  return addresses === undefined ? undefined : { ...settings, url: split(addresses) };
}
