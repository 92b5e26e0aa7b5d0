// How far the Kafka topics that feed a model have been read. Pure: it is handed the partitions and the time.
import { BACKLOG_RECORDS, DAY } from "@rocwatch/api";
import type { PartitionProgress } from "@rocwatch/store";

/**
 * A worker reports on its partitions every few seconds. After this long without a report, rules stop waiting for it.
 */
const WORKER_GONE_AFTER_MS = 30_000;
/** After this long without a worker, a partition is taken to be out of use. */
const OUT_OF_USE_AFTER_MS = 7 * DAY;

export interface TopicProgress {
  topic: string;
  group: string;
  /** Everything written to the topic before this time has been read. 0 while a partition has not been read at all. */
  readUntil: number;
  partitions: PartitionProgress[];
}

export interface KafkaProgress {
  /** Rules test up to this time, because later events may still be waiting. Infinite when nothing waits. */
  watermark: number;
  /** The topic that is furthest behind. Undefined once all are out of use. */
  slowest: TopicProgress | undefined;
}

/** Each topic in use, as read by the group that is furthest in it. So a group that has been replaced does not count. */
export function topicsInUse(partitions: readonly PartitionProgress[], now: number): TopicProgress[] {
  const byGroup = new Map<string, TopicProgress>();
  for (const partition of partitions) {
    const { group, topic, readUntil, seenAt } = partition;
    if (now - seenAt > OUT_OF_USE_AFTER_MS) continue;
    const progress = byGroup.get(`${topic} ${group}`) ?? { topic, group, readUntil, partitions: [] };
    progress.readUntil = Math.min(progress.readUntil, readUntil);
    progress.partitions.push(partition);
    byGroup.set(`${topic} ${group}`, progress);
  }
  const furthestLast = [...byGroup.values()].sort((a, b) => a.readUntil - b.readUntil);
  return [...new Map(furthestLast.map((progress) => [progress.topic, progress])).values()];
}

function watermarkOf({ partitions }: TopicProgress, now: number): number {
  const waiting = partitions.filter(
    ({ lag, isLagUnknown, seenAt }) => (lag > 0 || isLagUnknown) && now - seenAt <= WORKER_GONE_AFTER_MS,
  );
  // Old events that were produced in bulk all have recent record timestamps, so a backlog's watermark also uses event
  // times.
  const isBacklog = waiting.reduce((sum, { lag }) => sum + lag, 0) > BACKLOG_RECORDS;
  return Math.min(
    ...waiting.map(({ readUntil, eventTime }) => (isBacklog ? Math.min(readUntil, eventTime ?? 0) : readUntil)),
  );
}

/** Undefined for a model that Kafka has never fed. */
export function kafkaProgress(partitions: readonly PartitionProgress[], now: number): KafkaProgress | undefined {
  if (partitions.length === 0) return undefined;
  const topics = topicsInUse(partitions, now).sort((a, b) => a.readUntil - b.readUntil);
  return { watermark: Math.min(...topics.map((topic) => watermarkOf(topic, now))), slowest: topics[0] };
}
