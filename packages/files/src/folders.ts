// Folders as Spark and Hive write them: parts, marker files, and directories named column=value.
import { lstatSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, normalize, sep } from "node:path";
import { unescape as percentDecode } from "node:querystring";
import { fold } from "./fold.ts";
import type { Blocks, FormatContext } from "./formats/table.ts";
import { InputError } from "./input-error.ts";

const MAX_PARTS = 100_000;
const NULL_PARTITION = "__HIVE_DEFAULT_PARTITION__";
/** These formats keep replaced and deleted rows in the folder, and only their log says which parts are current. */
const TABLE_LOGS = new Map([
  ["_delta_log", "Delta Lake"],
  [".hoodie", "Hudi"],
]);
const MARKER = /^(_SUCCESS|_temporary|_(common_|spark_)?metadata|_(started|committed)_.*|\..*\.crc)$/;

type Partition = [column: string, value: string | null];

/** Names that Spark itself ignores, and Office's lock files. */
const isHidden = (name: string): boolean => /^(\.|_[^=]*$|~\$)|\._COPYING_$/.test(name);

/** Files that a glob such as `out/*` matches, but that are not data. */
export const isMarker = (path: string): boolean => MARKER.test(basename(path));

/** Whether a file is named like a part of a job's output. Such parts are often empty. */
export const isPart = (path: string): boolean =>
  /^(part[-.]|\d+_\d+)/.test(basename(path)) || partitionsOf(path).length > 0;

export function refuseTableLog(path: string): void {
  const format = TABLE_LOGS.get(basename(path));
  if (!format) return;
  throw new InputError(
    `${dirname(path)} is a ${format} table, whose files include rows that were replaced: write the table out as plain Parquet`,
  );
}

/** The data files in a folder and below it, in the order of their names. */
export function listParts(folder: string, warn: (message: string) => void): string[] {
  const parts: string[] = [];
  const visited = new Set<string>();
  const links: string[] = [];
  function visit(directory: string): void {
    if (visited.size === visited.add(realpathSync(directory)).size) return;
    for (const name of readdirSync(directory).sort()) {
      const path = join(directory, name);
      refuseTableLog(path);
      if (name === "_temporary") warn(`${path} is passed over: the job that writes this folder may not have finished`);
      if (isHidden(name)) continue;
      const stats = statSync(path);
      if (stats.isDirectory() && lstatSync(path).isSymbolicLink()) links.push(path);
      else if (stats.isDirectory()) visit(path);
      else if (stats.isFile() && stats.size > 0 && parts.push(path) > MAX_PARTS)
        throw new InputError(
          `${folder} has more than ${MAX_PARTS.toLocaleString("en")} files: name some of its partitions`,
        );
    }
  }
  try {
    visit(folder);
    // Last, since a link such as `latest` may lead to a partition, whose own name must count.
    for (const link of links) visit(link);
  } catch (cause) {
    throw cause instanceof InputError
      ? cause
      : new InputError(`cannot read ${folder}: ${Object(cause).message}`, { cause });
  }
  return parts;
}

/** @example partitionsOf("out/town=A%2FB/part-0.csv") // [["town", "A/B"]] */
function partitionsOf(path: string): Partition[] {
  const found = dirname(normalize(path))
    .split(sep)
    .flatMap((name): Partition[] => {
      const [, column, value = ""] = /^([^=]+)=(.*)$/s.exec(name) ?? [];
      return column ? [[percentDecode(column), value === NULL_PARTITION ? null : percentDecode(value)]] : [];
    });
  return [...new Map(found)];
}

/**
 * Gives each row the partitions in its file's path as columns, unless it has a column of that name.
 * Only wanted ones get a raw cell, so that the ids that an import derives do not depend on where a file lies.
 */
export async function* withPartitions(
  blocks: Blocks,
  path: string,
  { isWanted, mayBeFeature }: Pick<FormatContext, "isWanted" | "mayBeFeature">,
): Blocks {
  const partitions = partitionsOf(path).sort(([a], [b]) => Number(isWanted(b)) - Number(isWanted(a)));
  if (partitions.length === 0) return yield* blocks;
  const shapes = new WeakMap<readonly string[], { columns: string[]; values: unknown[]; rawValues: unknown[] }>();
  function shapeOf(own: readonly string[]) {
    const added = partitions.filter(([column]) => !own.some((name) => fold(name) === fold(column)));
    const rawValues = added.filter(([column]) => isWanted(column)).map(([, value]) => value);
    const values = added.some(([column]) => mayBeFeature(column)) ? added.map(([, value]) => value) : rawValues;
    const shape = { columns: [...own, ...added.map(([column]) => column)], values, rawValues };
    shapes.set(own, shape);
    return shape;
  }
  for await (const rows of blocks) {
    for (const row of rows) {
      const { columns: own, cells, rawCells } = row;
      if (own.length === 0) continue;
      const { columns, values, rawValues } = shapes.get(own) ?? shapeOf(own);
      row.columns = columns;
      if (values.length === 0) continue;
      const widen = (start: readonly unknown[], end: unknown[]) =>
        end.length === 0 ? start : own.map((_, i) => start[i]).concat(end);
      row.cells = widen(cells, values);
      if (rawCells || values !== rawValues) row.rawCells = () => widen(rawCells?.() ?? cells, rawValues);
    }
    yield rows;
  }
}
