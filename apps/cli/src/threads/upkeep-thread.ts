import { setTimeout as sleep } from "node:timers/promises";
import { deliverDue, Evaluator, WEBHOOK_CHANNEL } from "@rocwatch/alerts";
import { expireDue, foldDue } from "@rocwatch/monitor";
import { runThread, type ThreadContext } from "./thread.ts";

const RETRY_MS = 2000;

/** Runs `job` until the thread stops. `pauseMs` is given how long the last run took. */
async function repeat(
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

function watchForDrops(context: ThreadContext): Promise<void> {
  const { store, log, settings } = context;
  const evaluator = new Evaluator(store, settings.webhook ? [WEBHOOK_CHANNEL] : []);
  // Resting in proportion to the work keeps a steady stream from costing a whole core.
  const rest = (tookMs: number): number => Math.min(Math.max(500, 9 * tookMs), 3000);
  return repeat(context, "Testing for drops", rest, async () => {
    for (const { model, version, state, message } of await evaluator.run(Date.now(), context.signal)) {
      if (state === "firing") log.warn({ model, version }, `Alert firing: ${message}`);
      else log.info({ model, version }, "Alert resolved.");
    }
  });
}

async function deliver(context: ThreadContext, url: string): Promise<void> {
  const { store, log } = context;
  await store.write((tables) => tables.outbox.makeAllDue(Date.now()));
  await repeat(
    context,
    "Delivering alerts",
    () => 250,
    async () => {
      for (const failure of await deliverDue(store, url)) log.warn(`An alert was not delivered: ${failure}`);
    },
  );
}

await runThread((context) => {
  const { store, settings, alerts } = context;
  const tasks = [
    repeat(
      context,
      "Folding changes",
      () => 100,
      () => foldDue(store, Date.now(), context.signal),
    ),
    repeat(
      context,
      "Deleting old rows",
      () => 60_000,
      () => expireDue(store, Date.now()),
    ),
    alerts && watchForDrops(context),
    alerts && settings.webhook && deliver(context, settings.webhook),
  ];
  return { calls: {}, tasks };
});
