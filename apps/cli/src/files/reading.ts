// What every file command does alike: opening the files, and dealing with rows that cannot be used.
import type { ModelSettings } from "@rocwatch/config";
import { type FileOptions, InputError, openEventFiles } from "@rocwatch/files";
import { say } from "../errors.ts";
import type { FileFlags } from "./file-options.ts";

const SKIPS_SHOWN = 5;

export function settingsOf(models: Record<string, ModelSettings> | undefined, model: string): ModelSettings {
  return (models && Object.hasOwn(models, model) ? models[model] : undefined) ?? {};
}

type Extras = Pick<FileOptions, "warn" | "picksVersion" | "positiveOf">;

export function openFiles(paths: string[], flags: FileFlags, settings: ModelSettings, extras: Extras) {
  const decimal = flags.decimal && (flags.decimal === "point" ? "." : ",");
  const known = { task: settings.task, hasPositive: settings.positive !== undefined };
  return openEventFiles(paths, { ...flags, ...known, ...extras, version: flags.modelVersion, decimal });
}

/** Stops at the first invalid row or, with `--skip-invalid`, counts them and shows the first few. */
export class InvalidRows {
  count = 0;
  readonly #skip: boolean;

  constructor({ skipInvalid = false }: FileFlags) {
    this.#skip = skipInvalid;
  }

  add(file: string, line: number, reason: string): void {
    if (!this.#skip) throw new InputError(`${file}:${line}: ${reason} (--skip-invalid passes over such rows)`);
    if (++this.count <= SKIPS_SHOWN) say(`${file}:${line}: skipped: ${reason}`);
  }
}

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
