import type { WorkerStatus } from "@rocwatch/api";

export const isFaulty = ({ state }: WorkerStatus): boolean => state !== "reading" && state !== "connecting";

/** The unread records of all groups, or null if any group's are unknown. Each worker gives its whole group's. */
export function totalLag(workers: WorkerStatus[]): number | null {
  const known = new Map(workers.flatMap(({ group, lag }) => (lag === null ? [] : [[group, lag]])));
  return workers.every(({ group }) => known.has(group)) ? [...known.values()].reduce((sum, lag) => sum + lag, 0) : null;
}
