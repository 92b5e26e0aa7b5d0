import { setTimeout as sleep } from "node:timers/promises";
import type { ThreadContext } from "./thread.ts";

const RETRY_MS = 2000;

/** Runs `job` until the thread stops. `pauseMs` is given how long the last run took. */
export async function repeat(
  { log, signal }: ThreadContext,
  what: string,
  pauseMs: (tookMs: number) => number,
  job: () => Promise<unknown>,
) {
  while (!signal.aborted) {
    const startedAt = Date.now();
    const wait = await job().then(
      () => pauseMs(Date.now() - startedAt),
      (err) => {
        log.error({ err }, `${what} failed, and will be tried again`);
        return RETRY_MS;
      },
    );
    await sleep(wait, undefined, { signal }).catch(() => {});
  }
}
