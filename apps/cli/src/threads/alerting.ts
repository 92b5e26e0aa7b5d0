import { abandonUnclaimed, deliverDue, Evaluator, type Receiver } from "@rocwatch/alerts";
import { HOUR } from "@rocwatch/api";
import { openReceivers } from "../alerts/receivers.ts";
import { repeat } from "./repeat.ts";
import type { ThreadContext } from "./thread.ts";

const DELIVERY_POLL_MS = 250;

function evaluate(context: ThreadContext, receivers: readonly Receiver[]): Promise<void> {
  const { store, log, signal } = context;
  const evaluator = new Evaluator(store, receivers, (message) => log.warn(message));
  // Pausing in proportion to the last run keeps a steady stream of events from using a whole core.
  const rest = (tookMs: number): number => Math.min(Math.max(500, 9 * tookMs), 3000);
  return repeat(context, "Testing alert rules", rest, async () => {
    for (const { model, version, rule, state, message } of await evaluator.run(Date.now(), signal)) {
      if (state === "firing") log.warn({ model, version, rule }, `Alert firing: ${message}`);
      else log.info({ model, version, rule }, "Alert resolved.");
    }
  });
}

/** Each channel has a loop of its own, so a dead one holds up no other. */
async function deliver(context: ThreadContext, receivers: readonly Receiver[]): Promise<unknown> {
  const { store, log, signal } = context;
  // This only avoids a delay, so it may fail while the store is unavailable.
  await store.write((tables) => tables.outbox.makeAllDue(Date.now())).catch(() => {});
  const loops = receivers.map((receiver) =>
    repeat(
      context,
      "Delivering alerts",
      () => DELIVERY_POLL_MS,
      async () => {
        for (const failure of await deliverDue(store, receiver, Date.now, signal))
          log.warn(`An alert was not delivered: ${failure}`);
      },
    ),
  );
  return Promise.all([
    ...loops,
    repeat(
      context,
      "Closing old notices",
      () => HOUR,
      () => abandonUnclaimed(store, Date.now()),
    ),
  ]);
}

export function runAlerting(context: ThreadContext): Promise<unknown> {
  const receivers = openReceivers(context.settings);
  return Promise.all([evaluate(context, receivers), deliver(context, receivers)]);
}
