import { randomUUID } from "node:crypto";
import { MINUTE, type WorkerStatus } from "@rocwatch/api";
import type { Store, Tables } from "@rocwatch/store";
import type { Logger } from "pino";

type State = WorkerStatus["state"];

const REPORT_EVERY_MS = Number(process.env.ROCWATCH_TEST_WORKER_REPORT_MS ?? 5000);
const REMIND_EVERY_MS = MINUTE;

/** Reports the worker's state to the log, and to the store for the dashboard. */
export class Status {
  readonly #id = randomUUID();
  readonly #store: Store;
  readonly #group: string;
  readonly #log: Logger;
  readonly #timer = setInterval(() => this.#report(), REPORT_EVERY_MS);
  #writing = Promise.resolve();
  #current: { state: State; message: string; loggedAt: number } | undefined;

  constructor(store: Store, group: string, log: Logger) {
    this.#store = store;
    this.#group = group;
    this.#log = log;
  }

  /** A change is logged at once, and an error that lasts is logged again every minute. */
  set(state: State, message: string): void {
    const isError = state !== "reading" && state !== "connecting";
    const current = this.#current;
    const isSame = current?.state === state && current.message === message;
    if (isSame && !(isError && Date.now() - current.loggedAt > REMIND_EVERY_MS)) return;
    this.#current = { state, message, loggedAt: Date.now() };
    this.#log[isError ? "warn" : "info"](message);
    this.#report();
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    this.#current = undefined;
    await this.#write((tables) => tables.workers.remove(this.#id, Date.now() - MINUTE));
  }

  #report(): void {
    if (!this.#current) return;
    const row = { id: this.#id, group: this.#group, ...this.#current, seenAt: Date.now() };
    this.#write((tables) => tables.workers.put(row));
  }

  /** Writes run in order, so the latest status wins. A store failure is not reported here, since ingestion reports it. */
  #write(work: (tables: Tables) => Promise<void>): Promise<void> {
    this.#writing = this.#writing
      .then(() => this.#store.write(work))
      .catch((error) => this.#log.debug(`Cannot store the worker's status: ${error.message}`));
    return this.#writing;
  }
}
