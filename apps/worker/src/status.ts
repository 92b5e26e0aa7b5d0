import { randomUUID } from "node:crypto";
import { MINUTE, type WorkerStatus } from "@rocwatch/api";
import type { Store, Tables } from "@rocwatch/store";
import type { Logger } from "pino";

type State = WorkerStatus["state"];

const REPORT_EVERY_MS = 5000;
const REMIND_EVERY_MS = MINUTE;

/** Tells the log, and through the store the dashboard, how the worker is doing. */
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

  /** A change is logged at once, and a fault that lasts is logged again every minute. */
  set(state: State, message: string): void {
    const isFault = state !== "reading" && state !== "connecting";
    const current = this.#current;
    const isSame = current?.state === state && current.message === message;
    if (isSame && !(isFault && Date.now() - current.loggedAt > REMIND_EVERY_MS)) return;
    this.#current = { state, message, loggedAt: Date.now() };
    this.#log[isFault ? "warn" : "info"](message);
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

  /** In turn, so that the last word stands. A store that fails is reported by the reading, which fails with it. */
  #write(work: (tables: Tables) => Promise<void>): Promise<void> {
    this.#writing = this.#writing
      .then(() => this.#store.write(work))
      .catch((error) => this.#log.debug(`Cannot store the worker's status: ${error.message}`));
    return this.#writing;
  }
}
