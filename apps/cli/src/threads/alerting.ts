import { deliverDue, Evaluator, WEBHOOK_CHANNEL } from "@rocwatch/alerts";
import { repeat } from "./repeat.ts";
import type { ThreadContext } from "./thread.ts";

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

export function runAlerting(context: ThreadContext): Promise<unknown> {
  const { webhook } = context.settings;
  return Promise.all([watchForDrops(context), webhook && deliver(context, webhook)]);
}
