import { type ReplayAnswer, type ReplayRequest, replayAnswer } from "@rocwatch/api";
import { replayRejects } from "@rocwatch/monitor";
import { foldDue } from "@rocwatch/monitor/upkeep";
import { RecordReader } from "@rocwatch/sources";
import { openConfiguredStore } from "./lifetime.ts";
import { serverClient } from "./server-client.ts";
import { type Flags, resolveSettings } from "./settings.ts";

export type ReplayFlags = Flags & ReplayRequest & { url?: string };

async function replayInStore(flags: ReplayFlags, request: ReplayRequest): Promise<ReplayAnswer> {
  const settings = resolveSettings(flags);
  const store = await openConfiguredStore(settings);
  const { reread } = new RecordReader(settings.sources, settings.schemaRegistry);
  const answer = await replayRejects(store, reread, request, () => foldDue(store, Date.now()));
  await store.close();
  return answer;
}

export async function replay(flags: ReplayFlags): Promise<void> {
  const request = { model: flags.model, topic: flags.topic };
  const { replayed, accepted, duplicates, passedOver, rejected } = flags.url
    ? await serverClient(flags.url).ask("rejects/replay", replayAnswer, JSON.stringify(request))
    : await replayInStore(flags, request);
  process.stdout.write(
    `Replayed ${replayed}: ${accepted} accepted, ${duplicates} already there, ${passedOver} passed over, ${rejected} still rejected.\n`,
  );
}
