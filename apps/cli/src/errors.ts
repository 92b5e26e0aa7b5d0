/** Flags that make no sense together. */
export class UsageError extends Error {
  override readonly name = "UsageError";
}

export const BAD_USAGE = 2;
const FAILURE = 1;
/** Errors are matched by name, so that a command need not load the packages of other commands. */
const USERS_FAULTS = ["UsageError", "ConfigError", "InputError", "MonitorError"];

/** Makes users' text safe to print, by neutralising terminal control characters. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** One line on standard error. */
export function say(message: string): void {
  process.stderr.write(`rocwatch: ${printable(message.replace(/\s*\n\s*/g, " ").trim())}\n`);
}

/** Prints one line, and exits with the code for that kind of error. */
export function exitWith(error: unknown): never {
  const { name, message } = error instanceof Error ? error : new Error(String(error));
  say(message);
  process.exit(USERS_FAULTS.includes(name) ? BAD_USAGE : FAILURE);
}
