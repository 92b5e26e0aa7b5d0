import { BinarySummary } from "./binary-summary.ts";
import { ByteReader } from "./bytes.ts";
import { MulticlassSummary } from "./multiclass-summary.ts";
import { RegressionSummary } from "./regression-summary.ts";
import { SUMMARY_FORMAT, type Summary, TASKS, type Task } from "./summary.ts";

const SUMMARIES = { binary: BinarySummary, multiclass: MulticlassSummary, regression: RegressionSummary };

export function createSummary(task: Task): Summary {
  return new SUMMARIES[task]();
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
