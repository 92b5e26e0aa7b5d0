import { setTimeout as sleep } from "node:timers/promises";
import { type EventsAnswer, writeTime } from "@rocwatch/api";
import type { Incoming, LabelEvent, Origin, PredictionEvent } from "@rocwatch/events";
import { type Checkpoint, type ModelRow, type RejectWrite, type Store, StoreError, type Tables } from "@rocwatch/store";
import { encodeChanges } from "../change-codec.ts";
import { MonitorError } from "../errors.ts";
import { settingsOf, taskOf } from "../model.ts";
import { isRefusal } from "./interpret.ts";
import { ModelBatch } from "./model-batch.ts";
import { Vocabulary } from "./vocabulary.ts";

/** Every read pays for the changes that are not folded yet, so ingest waits while there are more than this. */
const MAX_BACKLOG = 200_000;
/** A longer change, such as one with hundreds of class scores, counts as several. */
const CHANGE_LENGTH = 150;
const BACKLOG_WAIT_MS = 3000;

export interface IngestOptions {
  /** Moves a Kafka offset in the same transaction. */
  checkpoint?: Checkpoint;
  /** Old events: incidents in them are recorded, but nobody is paged. */
  backfill?: boolean;
  /** The rejects that this batch was read from. They are deleted in the same transaction. */
  replaces?: readonly number[];
}

interface Entry {
  event: PredictionEvent | LabelEvent;
  origin: Origin;
  index: number;
}

interface Tally {
  duplicates: number;
  /** By position in the batch. */
  refused: Map<number, { reason: string; model?: string }>;
  /** Refused now, though they came in an earlier batch. */
  spoiled: RejectWrite[];
}

/**
 * The one way in for events. A batch is one transaction, with a fixed number of queries per model, and it is
 * durable and visible to reads when this resolves. Bad events are kept as rejects and spoil nothing else.
 * @throws StoreError `busy`, or MonitorError `offset-moved`. Nothing of the batch was stored.
 */
export async function ingest(
  store: Store,
  batch: readonly Incoming[],
  options: IngestOptions = {},
): Promise<EventsAnswer> {
  await waitForRoom(store);
  const tally: Tally = { duplicates: 0, refused: new Map(), spoiled: [] };
  const byModel = new Map<string, Entry[]>();
  batch.forEach(({ event, origin }, index) => {
    if (event.kind === "refused") tally.refused.set(index, event);
    else if (!byModel.get(event.model)?.push({ event, origin, index }))
      byModel.set(event.model, [{ event, origin, index }]);
  });

  return store.write(async (tables) => {
    const now = Date.now();
    if (options.checkpoint && !(await tables.offsets.advance(options.checkpoint, now))) {
      throw new MonitorError("offset-moved", "another worker has counted these records");
    }
    if (options.replaces && !(await tables.rejects.remove(options.replaces))) {
      throw new StoreError("busy", "another replay has taken these rejects");
    }
    for (const model of await tables.models.ensure([...byModel.keys()])) {
      await ingestModel(tables, model, byModel.get(model.name) ?? [], tally, { ...options, now });
    }

    const rejected: EventsAnswer["rejected"] = [];
    const kept = tally.spoiled;
    batch.forEach(({ origin, raw, context }, index) => {
      const refused = tally.refused.get(index);
      if (!refused) return;
      rejected.push({ index: origin.index ?? index, reason: refused.reason });
      kept.push({
        model: refused.model ?? null,
        reason: refused.reason,
        origin: JSON.stringify(origin),
        raw: raw(),
        context: context && JSON.stringify(context()),
      });
    });
    await tables.rejects.add(kept, now);
    return { accepted: batch.length - tally.duplicates - rejected.length, duplicates: tally.duplicates, rejected };
  });
}

async function waitForRoom(store: Store): Promise<void> {
  const deadline = Date.now() + BACKLOG_WAIT_MS;
  while ((await store.read((tables) => tables.changes.backlog())) > MAX_BACKLOG) {
    if (Date.now() > deadline) throw new StoreError("busy", "events are arriving faster than they can be summarised");
    await sleep(25);
  }
}

async function ingestModel(
  tables: Tables,
  model: ModelRow,
  entries: Entry[],
  tally: Tally,
  { now, backfill = false }: { now: number; backfill?: boolean },
): Promise<void> {
  const settings = settingsOf(model);
  const vocabulary = new Vocabulary(await tables.terms.of(model.id), settings.maxSegmentValues);
  const ids = new Set<string>();
  for (const { event } of entries) if (event.id !== null) ids.add(event.id);
  const work = new ModelBatch(taskOf(model), settings, vocabulary, await tables.joins.lock(model.id, [...ids]));

  for (const { event, origin, index } of entries) {
    const outcome = work.add(event, origin);
    if (outcome === "duplicate") tally.duplicates++;
    else if (isRefusal(outcome)) tally.refused.set(index, { reason: outcome.reason, model: model.name });
  }
  for (const { id, label, reason } of work.spoiled) {
    const raw = Buffer.from(JSON.stringify({ model: model.name, id, label: label.word, time: writeTime(label.time) }));
    tally.spoiled.push({ model: model.name, reason, origin: JSON.stringify(label.origin), raw });
  }

  const { changes, rows } = work.finish();
  await tables.terms.add(model.id, vocabulary.added);
  await tables.joins.put(model.id, rows, now);
  if (changes.length > 0) {
    const body = encodeChanges(changes);
    await tables.changes.append(model.id, Math.max(changes.length, Math.ceil(body.length / CHANGE_LENGTH)), body, now);
  }
  // What a backfill has shown ends at its newest labelled prediction or, where labels take time, at what it has settled.
  const within = settings.labels?.within;
  for (const version of work.totals.rows()) {
    const shownUntil =
      within === undefined ? version.newestLabelledAt : work.newestLabelAt && work.newestLabelAt - within;
    await tables.versions.add(model.id, { ...version, backfilledUntil: backfill ? shownUntil : null });
  }
  if (work.task && !model.task) await tables.models.set(model.id, { task: work.task });
  if (changes.length + rows.length > 0) await tables.models.touch(model.id, work.newestLabelAt, work.moreUnmatched);
}
