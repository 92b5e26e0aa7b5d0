import pg from "pg";
import { StoreError } from "../errors.ts";

export const LOCK_TIMEOUT = "55P03";
/** A lock timeout, a deadlock, or a serialization failure. */
const CONTENTION = /^(55P03|40P01|40001)$/;
/** Errors of connections, resources, shutdown and disk, internal errors, our idle timeout, and a primary that has become a standby. */
const OUTAGE = /^(08|53|57|58|XX|25P03|25006)/;

/** Whether the server failed only the query, and has kept the connection. */
export function isQueryError(error: unknown): error is pg.DatabaseError {
  if (!(error instanceof pg.DatabaseError) || error.severity === "FATAL" || error.severity === "PANIC") return false;
  return !OUTAGE.test(error.code ?? "");
}

/** Wraps a transient error in a StoreError. Any other error is a bug in the query, and is returned unchanged. */
export function toStoreError(cause: unknown): unknown {
  if (isQueryError(cause)) {
    return CONTENTION.test(cause.code ?? "")
      ? new StoreError("busy", "another writer is holding the store", { cause })
      : cause;
  }
  // A failure to reach any of a host's addresses has a code and no message.
  const { message, code } = Object(cause);
  return new StoreError("unavailable", `PostgreSQL is unavailable (${message || code})`, { cause });
}
