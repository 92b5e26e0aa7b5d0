import type { Position } from "@rocwatch/store";

/** A partition as its broker has it. */
export interface PartitionRange {
  topic: string;
  partition: number;
  /** Null from a broker older than Kafka 2.8. */
  topicId: string | null;
  /** Of its topic. */
  partitionCount: number;
  low: bigint;
  /** Where the oldest open transaction begins, or else `high`. Only what is before it can be read. */
  stable: bigint;
  high: bigint;
}

/** A partition that no broker could say anything of. */
export interface UnknownRange {
  topic: string;
  partition: number;
  /** -1 for none. */
  leader: number;
  error: string;
}

/** A shell word. Topics never need the quotes, but a group may. */
const word = (text: string): string => (/^[\w.-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`);

export const resumeCommand = ({ topic, group }: { topic: string; group: string }): string =>
  `rocwatch resume --topic ${topic} --group ${word(group)}`;

/**
 * The position to go on from, with a fault if the partition is no longer what was being read.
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
  // Stopping would only lose more. An earlier loss that nobody has seen to yet is named with this one.
  const first = /lost (?:some of )?offsets (\d+)/.exec(position.fault ?? "")?.[1];
  const lost = first ? `some of offsets ${first}` : `offsets ${next}`;
  const fault = `${where} lost ${lost} to ${low - 1n} to retention before they were read. Reading goes on. To clear this, run: ${command}`;
  return { ...known, next: low, fault };
}
