import {
  type LabelEvent,
  type PredictionEvent,
  quote,
  type Refusal,
  readBinaryWord,
  readNumber,
  type Word,
} from "@rocwatch/events";
import { type DecimalMark, NumberStyle } from "./cells/numbers.ts";
import { Spellings } from "./cells/spellings.ts";
import { TimeStyle } from "./cells/times.ts";
import { openTable, peek } from "./formats/open-table.ts";
import type { Blocks, Row } from "./formats/table.ts";
import { InputError } from "./input-error.ts";
import { describeLayout, hasOutput, isScored, type Layout, Mapping } from "./layout.ts";
import { withPathColumns } from "./path-columns.ts";
import { RowReader } from "./row-reader.ts";

/** How far ahead each file is read, to learn its columns and how it writes numbers and dates. */
const ROWS_SURVEYED = 2000;
const COLUMNS_LISTED = 40;

type Task = "binary" | "multiclass" | "regression";

export interface FileOptions {
  map?: readonly (readonly [field: string, column: string])[];
  segments?: readonly string[];
  /** For rows that name none. */
  model?: string;
  version?: string;
  timeFormat?: string;
  timezone?: string;
  decimal?: DecimalMark;
  /** For files without a byte order mark. Default UTF-8. */
  encoding?: string;
  /** What is known of the model already. */
  task?: Task;
  hasPositive?: boolean;
  warn(message: string): void;
}

export interface EventFile {
  name: string;
  /** The columns of its first rows, and which of them are read. */
  columns: readonly string[];
  layout: Layout;
  description: string;
  /** Can be gone through once. */
  blocks: Blocks;
  read(row: Row, clock: { now: number }): PredictionEvent | LabelEvent | Refusal;
}

export interface EventFiles {
  /** Those with predictions come first. */
  files: EventFile[];
  /** Set when the first rows show a task that the very first might not: bare classes that begin with 0 or 1. */
  task: Task | undefined;
}

export function listColumns({ name, columns }: Pick<EventFile, "name" | "columns">): string {
  const listed = columns.filter(Boolean).slice(0, COLUMNS_LISTED).map(quote).join(", ");
  return `${name} has the columns ${listed}${columns.length > COLUMNS_LISTED ? " and more" : ""}`;
}

export const MAP_ADVICE = "say which is which with --map, such as --map score=proba,label=y_true";

async function survey(path: string, mapping: Mapping, spellings: Spellings, options: FileOptions) {
  const { warn, model = "default", version } = options;
  const name = path === "-" ? "standard input" : path;
  const numbers = new NumberStyle(options.decimal);
  const times = new TimeStyle(options.timeFormat, options.timezone);
  const reader = new RowReader({ mapping, numbers, times, spellings, model, version });
  const context = {
    name,
    warn,
    isWanted: (column: string) => mapping.isWanted(column),
    onSemicolons: () => numbers.distrustPoints(),
  };
  const [first, blocks] = await peek(
    withPathColumns(openTable(path, options.encoding ?? "utf-8", context), mapping.expressions()),
    ROWS_SURVEYED,
  );
  const rows = first.flat();
  const [top] = rows;
  if (!top) throw new InputError(`${name} has no rows of data`);
  const columns = [...new Set([...new Set(rows.map((row) => row.columns))].flat())];
  if (columns.length === 0) throw new InputError(`${name}:${top.line}: ${top.fault ?? "the event is empty"}`);
  return { name, columns, layout: mapping.layoutOf(columns), blocks, reader, rows };
}

type Surveyed = Awaited<ReturnType<typeof survey>>;

/** The task of a file that has decisions and no scores. */
function taskOfDecisions(file: Surveyed, { hasPositive }: FileOptions): Task {
  const words = (field: "prediction" | "label"): Word[] =>
    file.rows
      .map(({ columns, cells }) => cells[file.reader.layoutOf(columns)[field]])
      .flatMap((cell) => (cell == null || String(cell).trim() === "" ? [] : String(cell)));
  const fraction = words("prediction").find(
    (word) => !Number.isInteger(readNumber(String(word).replace(",", ".")) ?? 0),
  );
  if (fraction !== undefined) {
    const column = file.columns[file.layout.prediction];
    const advice = `add --map score=${column} for probabilities, or --map value=${column} for a regression`;
    throw new InputError(`${file.name}: a prediction names a class, got ${quote(fraction)}: ${advice}`);
  }
  const isBinary =
    words("prediction").every((word) => readBinaryWord(word) !== undefined) &&
    words("label").every((word) => readBinaryWord(word) !== undefined || readNumber(word) === undefined);
  return hasPositive || isBinary ? "binary" : "multiclass";
}

/** Opens the files, and checks that each holds predictions or labels. Their rows are read only when asked for. */
export async function openEventFiles(paths: readonly string[], options: FileOptions): Promise<EventFiles> {
  const mapping = new Mapping(options.map, options.segments);
  const spellings = new Spellings(options.warn);
  const all: Surveyed[] = [];
  for (const path of new Set(paths)) all.push(await survey(path, mapping, spellings, options));

  const unmatched = mapping.unmatched(all.map(({ columns }) => columns));
  if (unmatched)
    throw new InputError(
      `${unmatched.option} names the column ${quote(unmatched.column)}, but ${all.map(listColumns).join(", and ")}`,
    );
  for (const file of all) {
    if (hasOutput(file.layout) || (file.layout.label >= 0 && file.layout.id >= 0)) continue;
    throw new InputError(
      `no column is a score, value, scores.<class> or prediction, nor an id with a label. ${listColumns(file)}: ${MAP_ADVICE}`,
    );
  }

  const sorted = all.toSorted((a, b) => Number(hasOutput(b.layout)) - Number(hasOutput(a.layout)));
  const [lead] = sorted;
  const task =
    options.task ??
    (lead && hasOutput(lead.layout) && !isScored(lead.layout) ? taskOfDecisions(lead, options) : undefined);
  const hasNumbers =
    lead !== undefined && isScored(lead.layout) && lead.layout.scores < 0 && lead.layout.classColumns.length === 0;
  const files = sorted.map(({ reader, rows, ...file }): EventFile => {
    reader.labelsAreClasses = task ? task === "multiclass" : !hasNumbers;
    for (const row of rows) reader.learn(row);
    return {
      ...file,
      description: describeLayout(file.layout, file.columns),
      read: (row, clock) => reader.read(row, clock),
    };
  });
  return { files, task };
}
