import { setTimeout as sleep } from "node:timers/promises";
import type { Store, Tables } from "@rocwatch/store";

export const ROWS_PER_STEP = 2000;

/** Deletes rows in small transactions until none are left. After each it sleeps as long as that took, to let other writers in. */
export async function inSteps(
  store: Store,
  step: (tables: Tables, limit: number) => Promise<number>,
  signal?: AbortSignal,
): Promise<void> {
  while (!signal?.aborted) {
    let startedAt = 0;
    const deleted = await store.write((tables) => {
      startedAt = performance.now();
      return step(tables, ROWS_PER_STEP);
    });
    if (deleted < ROWS_PER_STEP) return;
    await sleep(performance.now() - startedAt);
  }
}
