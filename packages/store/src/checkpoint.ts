// Commits go to SQLite's write-ahead log first, and libsql does not move them into the store's own file when it closes.
import { isMainThread } from "node:worker_threads";
import type Database from "libsql";

const open = new Set<Database.Database>();

/** While other connections are at work this moves only what it can, and the last one to close moves the rest. */
function checkpoint(database: Database.Database): void {
  try {
    if (database.inTransaction) database.exec("rollback");
    database.exec("pragma wal_checkpoint(truncate)");
  } catch {
    // On a full or read-only disk the commits stay in the log, where the next opening finds them.
  }
}

// For a command that ends on an error. A thread must not call libsql while the process exits, or it aborts.
if (isMainThread) process.on("exit", () => open.forEach(checkpoint));

/** Leaves every commit in the store's one file when the process exits, or when the returned function closes it. */
export function closeWithCheckpoint(database: Database.Database): () => void {
  open.add(database);
  return () => {
    open.delete(database);
    checkpoint(database);
    database.close();
  };
}
