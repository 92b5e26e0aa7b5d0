// What a batch writes, inside its transaction. It changes nothing outside that, so it can be run again.
import { type EventsResponse, writeTime } from "@rocwatch/api";
import type { ModelSettings } from "@rocwatch/config";
import type { Incoming } from "@rocwatch/events";
import { type ModelRow, type RejectRow, type RejectWrite, StoreError, type Tables } from "@rocwatch/store";
import { settingsOf, taskOf } from "../model.ts";
import { CardinalityLimiter, crowdedWarning } from "./cardinality-limiter.ts";
import { isRejection } from "./interpret.ts";
import { ModelBatch } from "./model-batch.ts";

const MAX_MODELS = 5000;
const TOO_MANY_MODELS = `a store may have at most ${MAX_MODELS} models: delete some, or name this one in the settings`;
/** A longer change, such as one with hundreds of class scores, counts as several. */
const CHANGE_BYTES = 100;

/** Another writer was at the same ids, or at a model that this batch must change. Holding the models alone avoids it. */
export class Collision extends Error {}

interface Attempt {
  now: number;
  backfill: boolean;
  mode: "shared" | "exclusive";
  replaces: readonly RejectRow[] | undefined;
  settings: ReadonlyMap<string, ModelSettings> | undefined;
}

interface Tally {
  duplicates: number;
  /** By position in the batch. */
  refused: Map<number, { reason: string; model?: string }>;
  /** Refused now, though they came in an earlier batch. */
  spoiled: RejectWrite[];
  warnings: string[];
}

export async function writeBatch(tables: Tables, batch: readonly Incoming[], attempt: Attempt) {
  const tally: Tally = { duplicates: 0, refused: new Map(), spoiled: [], warnings: [] };
  const positions = new Map<string, number[]>();
  batch.forEach(({ event }, index) => {
    if (event.kind === "rejected") tally.refused.set(index, event);
    else if (!positions.get(event.model)?.push(index)) positions.set(event.model, [index]);
  });

  const names = [...positions.keys()];
  await tables.models.lock(names, attempt.mode);
  const joined: [ModelRow, ModelBatch][] = [];
  for (const model of await tables.models.ensure(names, MAX_MODELS)) {
    const work = await join(tables, model, batch, positions.get(model.name) ?? [], tally, attempt);
    if (work) joined.push([model, work]);
    positions.delete(model.name);
  }
  for (const [model, unplaced] of positions) {
    for (const index of unplaced) tally.refused.set(index, { reason: TOO_MANY_MODELS, model });
  }

  const rejected = await keepRejects(tables, batch, tally, attempt);
  // Last, since all writers of a model queue on these rows until they commit.
  for (const [model, work] of joined) await addTotals(tables, model, work, attempt.backfill);
  const { duplicates, warnings } = tally;
  const answer: EventsResponse = { accepted: batch.length - duplicates - rejected.length, duplicates, rejected };
  return { answer, warnings };
}

/** Writes a model's join rows, changes and new terms. Undefined when the batch changed nothing. */
async function join(
  tables: Tables,
  model: ModelRow,
  batch: readonly Incoming[],
  positions: number[],
  tally: Tally,
  { now, backfill, settings: borrowed }: Attempt,
): Promise<ModelBatch | undefined> {
  const settings = { ...settingsOf(model), ...borrowed?.get(model.name) };
  const limiter = new CardinalityLimiter(await tables.terms.of(model.id), settings.maxSegmentValues);
  limiter.limitVersions(await tables.versions.names(model.id), settings.maxVersions);
  const ids = new Set<string>();
  for (const index of positions) {
    const event = batch[index]?.event;
    if (event && event.kind !== "rejected" && event.id !== null) ids.add(event.id);
  }
  const work = new ModelBatch(
    taskOf(model) ?? settings.task,
    settings,
    limiter,
    await tables.joins.open(model.id, [...ids]),
  );

  for (const index of positions) {
    const { event, origin } = batch[index] ?? {};
    if (!event || !origin || event.kind === "rejected") continue;
    const outcome = work.add(event, origin, backfill);
    if (outcome === "duplicate") tally.duplicates++;
    else if (isRejection(outcome)) tally.refused.set(index, { reason: outcome.reason, model: model.name });
  }
  for (const { id, label, reason } of work.spoiled) {
    const raw = Buffer.from(JSON.stringify({ model: model.name, id, label: label.word, time: writeTime(label.time) }));
    tally.spoiled.push({ model: model.name, reason, origin: JSON.stringify(label.origin), raw });
  }
  for (const name of limiter.crowded) tally.warnings.push(crowdedWarning(model.name, name, settings));

  // A model's first prediction, which fixes its task, also brings its first version.
  if (limiter.hasGrown && !(await tables.models.lock([model.name], "if-free"))) throw new Collision();
  const [rows, { changes }] = [work.finish(), work];
  await tables.terms.add(model.id, limiter.added);
  if (!(await tables.joins.write(model.id, rows, now))) throw new Collision();
  if (changes.count > 0) {
    const { body, packed } = changes.finish();
    const size = Math.max(changes.count, Math.ceil(packed.length / CHANGE_BYTES));
    await tables.changes.append(model.id, size, body, now, packed);
  }
  return changes.count + rows.length > 0 ? work : undefined;
}

async function keepRejects(tables: Tables, batch: readonly Incoming[], tally: Tally, { now, replaces = [] }: Attempt) {
  const rejected: EventsResponse["rejected"] = [];
  const kept = tally.spoiled;
  for (const [index, { reason, model = null }] of [...tally.refused].sort(([a], [b]) => a - b)) {
    const incoming = batch[index];
    if (!incoming) continue;
    const { origin } = incoming;
    rejected.push({ index: origin.index ?? index, reason });
    const context = incoming.context && JSON.stringify(incoming.context());
    kept.push({
      model,
      reason,
      origin: JSON.stringify(origin),
      raw: incoming.raw(),
      context,
      replaces: replaces[index],
    });
  }
  const replayed = [...new Set(replaces.map(({ id }) => id))];
  if (!(await tables.rejects.add(kept, now, replayed)))
    throw new StoreError("busy", "another replay has taken these rejects");
  return rejected;
}

async function addTotals(tables: Tables, model: ModelRow, work: ModelBatch, backfill: boolean): Promise<void> {
  // First, so that its lock orders the writers of the versions.
  await tables.models.touch(model.id, work.newestLabelAt, work.moreUnmatched);
  if (work.task && !model.task) await tables.models.set(model.id, { task: work.task });
  // What a backfill has shown ends at its newest labelled prediction or, where labels take time, at what it has settled.
  const within = settingsOf(model).labels?.within;
  for (const version of work.totals.rows()) {
    const shownUntil =
      within === undefined ? version.newestLabelledAt : work.newestLabelAt && work.newestLabelAt - within;
    const backfilled = backfill && { backfilledUntil: shownUntil, backfilledPredictionsUntil: version.newestAt };
    await tables.versions.add(model.id, { ...version, ...backfilled });
  }
}
