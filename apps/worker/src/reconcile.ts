import type { Position } from "@rocwatch/store";

/** A partition as its broker has it. */
export interface PartitionRange {
  topic: string;
  partition: number;
  /** Null from a broker older than Kafka 2.8. */
  topicId: string | null;
  /** How many partitions its topic has. */
  partitionCount: number;
  low: bigint;
  /** Where the oldest open transaction begins, or else `high`. Only what is before it can be read. */
  stable: bigint;
  high: bigint;
}

/** A partition whose offsets no broker could report. */
export interface UnknownRange {
  topic: string;
  partition: number;
  /** -1 for none. */
  leader: number;
  error: string;
}

/** Topic names never need quoting, but a group name may. */
const shellQuote = (text: string): string => (/^[\w.-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`);

export const resumeCommand = ({ topic, group }: { topic: string; group: string }): string =>
  `rocwatch resume --topic ${topic} --group ${shellQuote(group)}`;

/**
 * The position to continue from. It has an error if the partition was recreated, truncated or cut by retention.
 * `position` must have been read before `range`, or another reader's progress would look like a shrunken log.
 */
export function reconcile(position: Position, { topicId, low, high }: PartitionRange): Position {
  const { topic, partition, next } = position;
  const command = resumeCommand(position);
  const canCompare = position.topicId !== null && topicId !== null;
  if (canCompare ? position.topicId !== topicId : next > high) {
    const evidence = canCompare ? "was recreated" : "ends before what was read of it and was probably recreated";
    const fault = `Topic ${topic} ${evidence}, so it is not read. To read it from its beginning, run: ${command}`;
    return { ...position, fault, resumeAt: 0n };
  }
  if (position.resumeAt !== null) return position;

  const where = `Partition ${partition} of topic ${topic}`;
  const known = { ...position, topicId: topicId ?? position.topicId };
  if (next > high) {
    const fault = `${where} was cut back from offset ${next} to ${high}, so it is not read. To carry on from there, run: ${command}`;
    return { ...known, fault, resumeAt: high };
  }
  if (next >= low) return known;
  // Reading continues, since stopping would only lose more. The message includes any earlier loss that is not cleared yet.
  const first = /lost (?:some of )?offsets (\d+)/.exec(position.fault ?? "")?.[1];
  const lost = first ? `some of offsets ${first}` : `offsets ${next}`;
  const fault = `${where} lost ${lost} to ${low - 1n} to retention before they were read. Reading goes on. To clear this, run: ${command}`;
  return { ...known, next: low, fault };
}
