import type { PartitionRange, UnknownRange } from "./reconcile.ts";

/** Long enough for a partition to be fetched while hundreds of others have a backlog too. */
export const STALLED_AFTER_MS = 60_000;
/** Brokers abort a transaction after a minute by default, so one that lasts longer is probably stuck. */
const TRANSACTION_STALLED_AFTER_MS = 120_000;
const MAX_ENDS = 256;

/** Follows one partition across checks, to find the time up to which it has been read and whether it has stalled. */
export class Progress {
  /** Earlier high watermarks that reading has not reached yet, oldest first. */
  #ends: { high: bigint; time: number }[] = [];
  #waiting: { next: bigint; cause: string; since: number } | undefined;

  /**
   * The latest time at which the partition ended at or before `next`, or 0 if none is newly known.
   * A busy partition is never read to its present end, and its records' timestamps are the producer's to choose.
   */
  readUntil(next: bigint, high: bigint, askedAt: number): number {
    // A partition that was truncated or recreated makes earlier ends meaningless.
    const ends = [...this.#ends.filter((end) => end.high < high), { high, time: askedAt }];
    const ahead = ends.filter((end) => end.high > next);
    this.#ends = ahead.length > MAX_ENDS ? ahead.filter((_, index) => index % 2 === 0) : ahead;
    return ends.findLast((end) => end.high <= next)?.time ?? 0;
  }

  /** An error message if records have waited at `next` for too long, or the partition has no reachable leader. */
  stall(range: PartitionRange | UnknownRange, next: bigint, now: number): string | undefined {
    const where = `Partition ${range.partition} of topic ${range.topic}`;
    const lasts = (cause: string, ms: number): boolean => {
      if (this.#waiting?.next !== next || this.#waiting.cause !== cause) this.#waiting = { next, cause, since: now };
      return now - this.#waiting.since >= ms;
    };
    if ("error" in range) {
      if (range.leader < 0) return `${where} has no leader, so it is not read until a broker that holds it is back.`;
      return lasts("leader", STALLED_AFTER_MS)
        ? `${where} cannot be read from its leader (${range.error}).`
        : undefined;
    }
    if (next >= range.high) {
      this.#waiting = undefined;
      return undefined;
    }
    if (next >= range.stable) {
      return lasts("transaction", TRANSACTION_STALLED_AFTER_MS)
        ? `${where} has waited over 2 minutes at offset ${next} for a producer to commit or abort its transaction.`
        : undefined;
    }
    return lasts("reader", STALLED_AFTER_MS)
      ? `${where} has records waiting, but has not advanced from offset ${next} for over a minute.`
      : undefined;
  }
}
