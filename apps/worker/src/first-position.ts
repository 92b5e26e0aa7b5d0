import { ANY_MODEL } from "@rocwatch/sources";
import type { Position, Tables } from "@rocwatch/store";
import { type PartitionRange, resumeCommand } from "./reconcile.ts";

/** A worker reports every few seconds, so one that is silent for this long is taken to be dead. */
const SILENT_AFTER_MS = 30_000;

export type FirstPosition = { kind: "new" } | { kind: "taken-over" | "in-use"; from: string };

export const inUseMessage = (topic: string, group: string, other: string): string =>
  `Topic ${topic} is being read into this store by group ${other}. Group ${group} would count its records again, so it waits until ${other} has stopped.`;

export const takeoverMessage = (topic: string, group: string, other: string): string =>
  `Group ${group} reads topic ${topic} from where group ${other} stopped, as this store has counted the records before that.`;

/** The models that a partition has been counted into, now that it is read into `models`. */
export function allModels({ models: before }: Position, models: string[]): string[] {
  return [...new Set([...(before ?? []), ...models])];
}

const isAny = (models: string[]): boolean => models.includes(ANY_MODEL);
const overlap = (before: string[] | null, models: string[]): boolean =>
  before === null || isAny(before) || isAny(models) || before.some((model) => models.includes(model));

/**
 * Gives a group its position in a partition that it has none in. If another group has counted the partition into the
 * same models, starting again would count its records twice, so that group's position is moved to this one. It is moved
 * rather than copied, so that the other group cannot continue from it as well.
 */
export async function takeFirstPosition(
  { offsets, workers }: Tables,
  group: string,
  range: PartitionRange,
  models: string[],
  now: number,
): Promise<FirstPosition> {
  const { topic, partition, topicId } = range;
  const positions = await offsets.lockPartition(topic, partition);
  if (positions.some((one) => one.group === group)) return { kind: "new" };
  const isSameTopic = (one: Position): boolean => one.topicId === null || topicId === null || one.topicId === topicId;
  const others = positions.filter((one) => isSameTopic(one) && overlap(one.models, models));
  const [furthest] = others.toSorted((a, b) => Number(b.next - a.next));
  if (!furthest) {
    await offsets.resume({ group, topic, partition, topicId, models }, range.low, range.high, now);
    if (topicId !== null) await offsets.forgetVanished(group, topic, topicId, range.partitionCount);
    return { kind: "new" };
  }

  const isRecent = ({ seenAt }: { seenAt: number }): boolean => seenAt >= now - SILENT_AFTER_MS;
  const live = (await workers.all()).filter(isRecent);
  const running = others.filter(isRecent).find((one) => live.some((worker) => worker.group === one.group));
  if (running) return { kind: "in-use", from: running.group };
  const fault = furthest.fault?.replace(resumeCommand(furthest), () => resumeCommand({ group, topic })) ?? null;
  await offsets.handOver(furthest, group, fault);
  for (const behind of others) if (behind !== furthest) await offsets.forget(behind);
  return { kind: "taken-over", from: furthest.group };
}
