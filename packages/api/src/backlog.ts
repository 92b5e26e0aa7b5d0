import type { WorkerStatus } from "./intake.ts";

/** Open Kafka transactions keep a partition's end a little ahead of what can be read, so a smaller lag is normal. */
export const BACKLOG_RECORDS = 1000;

/** The consumer lag of all groups, or null if any group's is unknown. Each worker reports its whole group's lag. */
export function totalLag(workers: WorkerStatus[]): number | null {
  const known = new Map(workers.flatMap(({ group, lag }) => (lag === null ? [] : [[group, lag]])));
  return workers.every(({ group }) => known.has(group)) ? [...known.values()].reduce((sum, lag) => sum + lag, 0) : null;
}
