import { setTimeout as sleep } from "node:timers/promises";
import { saveSettings } from "@rocwatch/monitor";
import { isBusy, openStore } from "@rocwatch/store";
import type { Logger } from "pino";
import { exitWith } from "./errors.ts";
import type { Settings } from "./settings.ts";

/** Past this, work in hand is abandoned. It is not committed, so it is read or sent again. */
const DRAIN_MS = 10_000;
const SETTINGS_WAIT_MS = 30_000;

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

/** On SIGINT or SIGTERM, drains and exits with 0. */
export function stopOnSignal(log: Logger, drain: () => Promise<unknown>): void {
  const signalled = new Promise((resolve) => {
    // Not `once`: npm passes on a Ctrl-C that the terminal has already sent, and that must not cut the drain short.
    for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, resolve);
  });
  async function giveUp(): Promise<void> {
    await sleep(DRAIN_MS);
    log.warn(`Gave up on the work in hand after ${DRAIN_MS / 1000} s. Nothing that was acknowledged is lost.`);
  }
  signalled.then(() => Promise.race([drain(), giveUp()])).then(() => process.exit(0), exitWith);
}
