/** Flags that make no sense together. */
export class UsageError extends Error {
  override readonly name = "UsageError";
}

export const BAD_USAGE = 2;
const FAILURE = 1;
/** By name, so that a command need not load the packages of the others to tell. */
const USERS_FAULTS = ["UsageError", "ConfigError", "InputError", "MonitorError"];

/** Users' text, with nothing in it that a terminal would act on. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** One line on standard error. */
export function say(message: string): void {
  process.stderr.write(`rocwatch: ${printable(message.replace(/\s*\n\s*/g, " ").trim())}\n`);
}

/** Ends the process with one line, and the exit code for its kind of fault. */
export function exitWith(error: unknown): never {
  const { name, message } = error instanceof Error ? error : new Error(String(error));
  say(message);
  process.exit(USERS_FAULTS.includes(name) ? BAD_USAGE : FAILURE);
}
