import { SUMMARY_FORMAT, type Summary, TASKS, type Task } from "../core/summary.ts";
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
  if (format !== SUMMARY_FORMAT || !task) {
    throw new RangeError(
      `expected a summary in format ${SUMMARY_FORMAT}, got format ${format} of ${task ?? "no known task"}`,
    );
  }
  const summary = createSummary(task);
  summary.read(reader);
  return summary;
}
