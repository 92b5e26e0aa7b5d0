import { randomUUID } from "node:crypto";
import { createSummary, type Summary, type Task } from "@rocwatch/metrics";
import { equalShare, taskDefinition, uniformOf } from "@rocwatch/metrics/internal";
import type { ProfileSet } from "../features/profile-set.ts";
import type { Reference, SampledRow } from "../features/source.ts";
import type { FeatureTable, Records } from "./feature-table.ts";
import type { JoinedEvents, JoinedVersion } from "./joined-events.ts";
import { sampledRows } from "./sampled-rows.ts";

/** The searches for causes use no more labelled rows than this. */
const SAMPLE = { labelled: 30_000, unlabelled: 20_000 };
const FIRST_ROWS = 5000;
const UNLABELLED = -1;

export interface Predictions {
  joined: JoinedEvents;
  versions: readonly JoinedVersion[];
  /** Whether the files say when each was made. */
  hasTimes: boolean;
  /** Labels of predictions from this time on may still come. */
  until?: number;
}

/** One side of a comparison of files. It holds what it needs of the feature table, which can then be cleared. */
export class DataSet {
  readonly predictions: Predictions | undefined;
  readonly profiles: ProfileSet;
  /** Stratified by label, so that a rare class is kept whole. */
  readonly sample: SampledRow[];
  /** The values of the first rows, in order. */
  readonly firstRows: Float64Array[];
  #summary: Summary | undefined;

  private constructor(table: FeatureTable, records: Records, sample: SampledRow[], predictions?: Predictions) {
    this.profiles = table.profiles(records);
    this.firstRows = table.values({ ...records, own: records.own.subarray(0, FIRST_ROWS) });
    this.sample = sample;
    this.predictions = predictions;
  }

  static ofPredictions(predictions: Predictions): DataSet {
    const { joined, hasTimes } = predictions;
    const { features } = joined;
    const rows = rowsOf(predictions, (row) => features.has(row));
    const { kept, chances } = chooseSample(predictions, rows);
    const sample = sampledRows(joined, kept, chances);
    if (!hasTimes) for (const row of sample) row.time = 0;
    return new DataSet(features.table, features.recordsOf(rows), sample, predictions);
  }

  /** For files that have no outputs: the table's records from `first` on. */
  static ofFeatures(table: FeatureTable, first: number): DataSet {
    return new DataSet(table, { own: new Int32Array(table.size - first).map((_, i) => first + i) }, []);
  }

  /** Of the outputs and labels, with no label policy applied. It must not be modified. */
  summary(task: Task): Summary {
    if (this.#summary) return this.#summary;
    const summary = createSummary(task);
    if (this.predictions) {
      const { joined } = this.predictions;
      const { module } = joined.context;
      for (const row of rowsOf(this.predictions))
        summary.update(module.toSample(joined.outputOf(row), joined.labelOf(row), joined.weight.get(row)));
    }
    this.#summary = summary;
    return summary;
  }

  asReference(task: Task): Reference {
    return {
      key: randomUUID(),
      importedAt: 0,
      summary: () => this.summary(task),
      profiles: () => this.profiles,
      sample: async () => this.sample,
    };
  }
}

function rowsOf({ joined, versions }: Predictions, isWanted = (_row: number) => true): Int32Array {
  const isChosen = new Uint8Array(joined.versions.size);
  for (const { index } of versions) isChosen[index] = 1;
  const rows = new Int32Array(joined.version.length);
  let size = 0;
  for (let row = 0; row < rows.length; row++)
    if (isChosen[joined.version.get(row)] && isWanted(row)) rows[size++] = row;
  return rows.subarray(0, size);
}

function chooseSample({ joined, until }: Predictions, all: Int32Array) {
  const settled = until === undefined ? all : all.filter((row) => joined.time.get(row) < until);
  const rows = settled.length > 0 ? settled : all;
  const hasClasses = taskDefinition(joined.context.task).classes !== undefined;
  const strata = rows.map((row) => {
    const label = joined.label.get(row);
    return Number.isNaN(label) ? UNLABELLED : hasClasses ? label : 0;
  });
  const sizes = new Map<number, number>();
  for (const stratum of strata) sizes.set(stratum, (sizes.get(stratum) ?? 0) + 1);
  const labelledSizes = [...sizes].flatMap(([stratum, size]) => (stratum === UNLABELLED ? [] : size));
  const share = equalShare(labelledSizes, SAMPLE.labelled);

  const [kept, chances]: [number[], number[]] = [[], []];
  for (let i = 0; i < strata.length; i++) {
    const stratum = strata[i] ?? UNLABELLED;
    const chance = Math.min((stratum === UNLABELLED ? SAMPLE.unlabelled : share) / (sizes.get(stratum) ?? 1), 1);
    if (chance < 1 && uniformOf(~i) >= chance) continue;
    kept.push(rows[i] ?? 0);
    chances.push(chance);
  }
  return { kept, chances };
}
