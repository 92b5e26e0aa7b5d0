import { port } from "@rocwatch/config";
import { InvalidArgumentError, Option } from "commander";

interface Schema<T> {
  safeParse(value: unknown): { data?: T; error?: { issues: { message: string }[] } };
}

export function check<T>(schema: Schema<T>, value: unknown, advice?: string): T {
  const { data, error } = schema.safeParse(value);
  if (data === undefined) throw new InvalidArgumentError(advice ?? error?.issues[0]?.message ?? "");
  return data;
}

export function text(value: string): string {
  if (value.trim() === "") throw new InvalidArgumentError("expected a value");
  return value;
}

export const list = (read: (item: string) => string) => (value: string) => [
  ...new Set(value.split(",").map((item) => read(item.trim()))),
];

/** Every option with a value can also be given as the variable `ROCWATCH_<NAME>`. */
export function option<T>(flags: string, description: string, parse: (value: string) => T): Option {
  const made = new Option(flags, description).argParser(parse);
  return made.env(`ROCWATCH_${made.name().toUpperCase().replaceAll("-", "_")}`);
}

export const configOption = (): Option =>
  option("--config <file>", "settings file (default: rocwatch.yaml, if there is one)", text);
export const storeOption = (): Option =>
  option("--store <location>", "SQLite file or postgres:// address (default: .rocwatch/store.db)", text);

export const urlOption = (): Option =>
  option("--url <address>", "a running rocwatch, in place of a store; ROCWATCH_TOKEN is sent to it", text);

const readPort = (value: string): number =>
  check(port, /^\d+$/.test(value) ? Number(value) : value, "expected a number from 0 to 65535");

/** Kubernetes gives every pod `NAME_PORT=tcp://…` for each service, and ours are often named rocwatch and rocwatch-worker. */
function portOption(description: string, variable: string): Option {
  const made = new Option("--port <port>", description).argParser(readPort);
  return /^(tcp|udp|sctp):\/\//.test(process.env[variable] ?? "") ? made : made.env(variable);
}

/** Its port has a variable of its own, since a worker often shares its environment with a server. */
export const workerOptions = (): Option[] => [
  portOption("for health and metrics (default: 4751, or any free port)", "ROCWATCH_WORKER_PORT"),
  option("--host <address>", "where to listen (default: 127.0.0.1)", text),
];

export const serveOptions = (): Option[] => [
  portOption("where to listen (default: 4750)", "ROCWATCH_PORT"),
  option("--host <address>", "where to listen; beyond this machine, tokens are needed (default: 127.0.0.1)", text),
  option("--public-url <url>", "where users open the dashboard, if it is behind a proxy", text),
  // Checked later, because commander would repeat a rejected value, and this one is often a secret.
  option("--webhook <url>", "where to post alerts", text),
  new Option("--demo", "show simulated models, in a temporary store"),
];
