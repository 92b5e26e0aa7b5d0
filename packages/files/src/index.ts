export { type EventFile, type FileOptions, listColumns, MAP_ADVICE, openEventFiles } from "./event-files.ts";
export { InputError } from "./input-error.ts";
export { hasOutput } from "./layout.ts";
