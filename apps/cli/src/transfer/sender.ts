// Sends the rows of files to a store or a server, in batches, and counts what became of them.
import { type LabelEvent, type PredictionEvent, readBinaryLabel } from "@rocwatch/events";
import type { EventFile } from "@rocwatch/files";
import { InvalidRows } from "../files/reading.ts";
import type { FileFlags } from "../settings/file-options.ts";
import { Progress } from "./progress.ts";
import type { ReferenceRows } from "./reference-rows.ts";
import { RowIds } from "./row-ids.ts";
import type { Outgoing, Target } from "./targets.ts";

const ROWS_PER_BATCH = 5000;
/** A character takes up to three bytes, so this keeps a batch within the server's 16 MiB. */
const CHARACTERS_PER_BATCH = 4_000_000;

interface Counts {
  accepted: number;
  duplicates: number;
  invalid: InvalidRows;
}

type Pending = Outgoing & { laterLabel?: Outgoing };

export class Sender {
  readonly rows: Counts;
  /** Labels that have a time of their own. Each is sent once its row's prediction is stored. */
  readonly labels: Counts;
  readonly #target: Target;
  readonly #reference: ReferenceRows | undefined;
  #mustShowClasses: boolean;
  #batch: Pending[] = [];
  #characters = 0;

  constructor(target: Target, flags: FileFlags, hasClassNames: boolean, reference?: ReferenceRows) {
    this.#reference = reference;
    this.#target = target;
    this.rows = { accepted: 0, duplicates: 0, invalid: new InvalidRows(flags) };
    this.labels = { accepted: 0, duplicates: 0, invalid: new InvalidRows(flags) };
    this.#mustShowClasses = hasClassNames;
  }

  /** Resolves to how many rows without an id may have been taken for repeats. It is exact if no row has an id. */
  async sendFile(file: EventFile): Promise<number> {
    const progress = new Progress(file.name);
    // A reference is replaced as a whole, so its rows need no ids.
    const ids = this.#reference ? undefined : new RowIds();
    const duplicatesBefore = this.rows.duplicates;
    let withoutId = 0;
    try {
      for await (const rows of file.blocks) {
        const clock = { now: Date.now() };
        for (const row of rows) {
          const derivedId = ids?.next(row);
          const origin = { source: "file", file: row.part ?? file.name, line: row.line } as const;
          const found = file.read(row, clock);
          if (found.kind === "rejected") {
            this.rows.invalid.add(origin.file, origin.line, found.reason);
            continue;
          }
          const read = this.#reference ? this.#reference.prepare(found) : found;
          if (!read) continue;
          if (read.id === null && derivedId !== undefined) {
            withoutId++;
            read.id = derivedId;
          }
          if (read.kind === "prediction" && read.laterLabel && read.id !== null) {
            const { laterLabel, ...event } = read;
            const label: LabelEvent = { ...laterLabel, kind: "label", model: read.model, id: read.id };
            this.#batch.push({ ...this.#outgoing(event, origin), laterLabel: this.#outgoing(label, origin) });
          } else this.#batch.push(this.#outgoing(read, origin));
          if (this.#batch.length >= ROWS_PER_BATCH || this.#characters >= CHARACTERS_PER_BATCH) await this.#flush();
        }
        progress.add(rows.length);
      }
      await this.#flush();
    } finally {
      progress.end();
    }
    return Math.min(withoutId, this.rows.duplicates - duplicatesBefore);
  }

  #outgoing(event: Outgoing["event"], origin: Outgoing["origin"]): Outgoing {
    const json = toJson(event);
    this.#characters += json.length;
    return { event, json, origin };
  }

  async #flush(): Promise<void> {
    const batch = this.#mustShowClasses ? withClassFirst(this.#batch) : this.#batch;
    [this.#batch, this.#characters, this.#mustShowClasses] = [[], 0, false];
    const rejected = await this.#send(batch, this.rows);
    const labels = batch.flatMap(({ laterLabel }, i) => (laterLabel && !rejected.has(i) ? laterLabel : []));
    // Before a rejected row can stop the command, so that no stored prediction lacks its label.
    const rejectedLabels = await this.#send(labels, this.labels);
    for (const { origin, reason } of rejected.values()) this.rows.invalid.add(origin.file, origin.line, reason);
    for (const { origin, reason } of rejectedLabels.values()) this.labels.invalid.add(origin.file, origin.line, reason);
  }

  /** Resolves to what was rejected, by its index in the batch. */
  async #send(batch: Outgoing[], counts: Counts) {
    const found = new Map<number, { origin: Outgoing["origin"]; reason: string }>();
    if (batch.length === 0) return found;
    const { accepted, duplicates, rejected } = await this.#target.send(batch);
    counts.accepted += accepted;
    counts.duplicates += duplicates;
    for (const { index, reason } of rejected) {
      const origin = batch[index]?.origin;
      if (origin) found.set(index, { origin, reason });
    }
    return found;
  }
}

/** A new model's first prediction fixes its task, and a bare class of 0 or 1 would make it binary. */
function withClassFirst(batch: Pending[]): Pending[] {
  const telling = batch.find(
    ({ event }) =>
      event.kind === "prediction" && (event.scores !== null || readBinaryLabel(event.prediction ?? 0) === undefined),
  );
  return telling ? [telling, ...batch.filter((one) => one !== telling)] : batch;
}

function toJson({ kind: _, ...event }: PredictionEvent | LabelEvent): string {
  if (!("segments" in event)) {
    const { isUndated, time, ...label } = event;
    return JSON.stringify(isUndated ? label : { ...label, time });
  }
  return JSON.stringify({
    ...event,
    scores: event.scores && Object.fromEntries(event.scores),
    segments: Object.fromEntries(event.segments),
  });
}
