import { type Summary, TASKS, type Task } from "../core/summary.ts";
import { ByteReader } from "../numeric/bytes.ts";
import { taskDefinition } from "./registry.ts";

export function createSummary(task: Task): Summary {
  return taskDefinition(task).createSummary();
}

/** The inverse of `Summary.encode`. Throws a RangeError for a newer format, or for bytes that were cut short. */
export function decodeSummary(bytes: Uint8Array): Summary {
  const reader = new ByteReader(bytes);
  const format = reader.count();
  const task = TASKS[reader.count()];
  const summary = task && createSummary(task);
  if (!summary || format < 1 || format > summary.format) {
    throw new RangeError(
      `expected a summary in a format up to ${summary?.format ?? 1}, got format ${format} of ${task ?? "no known task"}`,
    );
  }
  summary.read(reader, format);
  return summary;
}
