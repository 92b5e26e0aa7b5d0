import { readFileSync } from "node:fs";

/** The PEM text that a setting holds, or that is in the file that it names. */
export function readPem(setting: string, given: string | undefined): string | undefined {
  try {
    return given === undefined || given.includes("-----BEGIN") ? given : readFileSync(given, "utf8");
  } catch (cause) {
    // The value is not repeated: it may be a key that has lost its first line.
    throw new Error(`${setting} is neither PEM text nor a file that can be read (${Object(cause).code})`);
  }
}
