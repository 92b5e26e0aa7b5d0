import type { Incoming } from "@rocwatch/events";
import type { Checkpoint, Tables } from "@rocwatch/store";

/** Notes which models a Kafka batch has fed, and the time that its events have reached. Alert rules wait on both. */
export function recordTopic(tables: Tables, checkpoint: Checkpoint, batch: readonly Incoming[]): Promise<void> {
  const models = new Set<string>();
  let newest = 0;
  for (const { event } of batch) {
    if (event.kind === "rejected") continue;
    models.add(event.model);
    newest = Math.max(newest, event.time);
  }
  return tables.modelTopics.record(checkpoint, [...models], Math.floor(newest) || (checkpoint.readUntil ?? 0));
}
