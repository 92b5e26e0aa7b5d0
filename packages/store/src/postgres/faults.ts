import pg from "pg";
import { StoreError } from "../errors.ts";

export const LOCK_TIMEOUT = "55P03";
/** A lock that was not had in time, a deadlock, or a failure to serialise. */
const CONTENTION = /^(55P03|40P01|40001)$/;
/** Connections, resources, shutdown, disk and internal faults, our idle time-out, and a primary that has become a standby. */
const OUTAGE = /^(08|53|57|58|XX|25P03|25006)/;

/** Whether the server answered, and has kept the connection. */
export function isRejection(error: unknown): error is pg.DatabaseError {
  if (!(error instanceof pg.DatabaseError) || error.severity === "FATAL" || error.severity === "PANIC") return false;
  return !OUTAGE.test(error.code ?? "");
}

/** What may pass by itself becomes a StoreError. Anything else is a fault of the query, and stays as it is. */
export function explain(cause: unknown): unknown {
  if (isRejection(cause)) {
    return CONTENTION.test(cause.code ?? "")
      ? new StoreError("busy", "another writer is holding the store", { cause })
      : cause;
  }
  // A failure to reach any of a host's addresses has a code and no message.
  const { message, code } = Object(cause);
  return new StoreError("unavailable", `PostgreSQL is unavailable (${message || code})`, { cause });
}
