import { hash } from "node:crypto";
import { loadConfig } from "@rocwatch/config";
import { type LabelEvent, type PredictionEvent, readBinaryWord } from "@rocwatch/events";
import { type EventFile, InputError } from "@rocwatch/files";
import { printable, say } from "../errors.ts";
import { storeLocation } from "../store-location.ts";
import type { ImportFlags } from "./file-options.ts";
import { Progress } from "./progress.ts";
import { counted, InvalidRows, openFiles, settingsOf } from "./reading.ts";
import { type Outgoing, serverTarget, storeTarget, type Target } from "./targets.ts";

const ROWS_PER_BATCH = 5000;
/** A character takes up to three bytes, so this keeps a batch within the server's 16 MiB. */
const CHARACTERS_PER_BATCH = 4_000_000;

export async function importFiles(paths: string[], flags: ImportFlags): Promise<void> {
  const { models = {} } = loadConfig(flags.config);
  const target = flags.url ? serverTarget(flags.url) : await storeTarget(storeLocation(flags), models);
  const model = flags.model ?? "default";
  const saved = settingsOf(models, model);
  const { files, task } = await openFiles(
    paths,
    flags,
    { ...saved, task: (await target.taskOf(model)) ?? saved.task },
    say,
  );
  const unnamed = files.find(({ layout }) => layout.model < 0);
  if (unnamed && flags.model === undefined && files.some(({ layout }) => layout.model >= 0)) {
    throw new InputError(`${unnamed.name} has no model column, though another file has: name its model with --model`);
  }

  const sender = new Sender(target, new InvalidRows(flags), task === "multiclass");
  for (const file of files) {
    say(`${file.name}: reading ${file.description}`);
    await sender.sendFile(file);
  }
  await target.close();
  const { accepted, duplicates, invalid } = sender;
  const counts = `${duplicates.toLocaleString("en")} already there, ${invalid.count.toLocaleString("en")} skipped`;
  process.stdout.write(`${printable(`Imported ${counted(accepted, "event")} into ${target.name} (${counts}).`)}\n`);
}

class Sender {
  accepted = 0;
  duplicates = 0;
  readonly invalid: InvalidRows;
  readonly #target: Target;
  #mustShowClasses: boolean;
  #batch: Outgoing[] = [];
  #characters = 0;

  constructor(target: Target, invalid: InvalidRows, isMulticlass: boolean) {
    this.#target = target;
    this.invalid = invalid;
    this.#mustShowClasses = isMulticlass;
  }

  /** A row without an id gets the running hash of the file up to it. Equal rows then all count, and none counts twice. */
  async sendFile(file: EventFile): Promise<void> {
    const progress = new Progress(file.name);
    let running = "";
    try {
      for await (const rows of file.blocks) {
        const clock = { now: Date.now() };
        for (const row of rows) {
          running = hash("sha256", running + JSON.stringify(row.cells), "base64url").slice(0, 22);
          const event = file.read(row, clock);
          if (event.kind === "refused") {
            this.invalid.add(file.name, row.line, event.reason);
            continue;
          }
          event.id ??= running;
          const json = toJson(event);
          this.#batch.push({ event, json, origin: { source: "file", file: file.name, line: row.line } });
          this.#characters += json.length;
          if (this.#batch.length >= ROWS_PER_BATCH || this.#characters >= CHARACTERS_PER_BATCH) await this.#flush();
        }
        progress.add(rows.length);
      }
      await this.#flush();
    } finally {
      progress.end();
    }
  }

  async #flush(): Promise<void> {
    const batch = this.#mustShowClasses ? withClassFirst(this.#batch) : this.#batch;
    [this.#batch, this.#characters, this.#mustShowClasses] = [[], 0, false];
    if (batch.length === 0) return;
    const { accepted, duplicates, rejected } = await this.#target.send(batch);
    this.accepted += accepted;
    this.duplicates += duplicates;
    for (const { index, reason } of rejected) {
      const origin = batch[index]?.origin;
      if (origin) this.invalid.add(origin.file, origin.line, reason);
    }
  }
}

/** A new model's first prediction fixes its task, and a bare class of 0 or 1 would make it binary. */
function withClassFirst(batch: Outgoing[]): Outgoing[] {
  const telling = batch.find(
    ({ event }) =>
      event.kind === "prediction" && (event.scores !== null || readBinaryWord(event.prediction ?? 0) === undefined),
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
