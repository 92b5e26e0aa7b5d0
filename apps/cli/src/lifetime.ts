import type { Server } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { saveSettings } from "@rocwatch/monitor";
import { isBusy, openStore, type Store } from "@rocwatch/store";
import type { Logger } from "pino";
import { exitWith } from "./errors.ts";
import type { Settings } from "./settings.ts";
import type { Stoppable } from "./threads/thread.ts";

/** Past this, work in hand is abandoned. It is not committed, so it is read or sent again. */
const DRAIN_MS = 10_000;
/** So that a slow client leaves the threads time to stop. */
const REQUESTS_MS = DRAIN_MS / 2;
const SETTINGS_WAIT_MS = 30_000;

interface Running {
  listener: { server: Server; close(): Promise<unknown> };
  threads: Promise<{ calls: Stoppable }[]>;
  store: Store;
}

export async function openConfiguredStore(settings: Pick<Settings, "store" | "models">) {
  const store = await openStore(settings.store);
  // A frozen writer may hold a model for some seconds.
  for (const deadline = Date.now() + SETTINGS_WAIT_MS; ; await sleep(250)) {
    try {
      await saveSettings(store, settings.models);
      return store;
    } catch (error) {
      if (!isBusy(error) || Date.now() > deadline) throw error;
    }
  }
}

async function drain({ listener, threads, store }: Running): Promise<void> {
  // A connection that is busy now would be kept open after its answer.
  listener.server.keepAliveTimeout = 1;
  const cutOff = setTimeout(() => listener.server.closeAllConnections(), REQUESTS_MS);
  await listener.close();
  clearTimeout(cutOff);
  await Promise.all((await threads).map(({ calls }) => calls.stop()));
  await store.close();
}

/** On SIGINT or SIGTERM, drains and exits with 0. */
export function stopOnSignal(running: Running, log: Logger): void {
  const signalled = new Promise((resolve) => {
    // Not `once`: npm passes on a Ctrl-C that the terminal has already sent, and that must not cut the drain short.
    for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, resolve);
  });
  async function giveUp(): Promise<void> {
    await sleep(DRAIN_MS);
    log.warn(`Gave up on the work in hand after ${DRAIN_MS / 1000} s. Nothing that was acknowledged is lost.`);
  }
  signalled.then(() => Promise.race([drain(running), giveUp()])).then(() => process.exit(0), exitWith);
}
