// Commits go to SQLite's write-ahead log first, and libsql does not move them into the store's own file when it closes.
import { isMainThread } from "node:worker_threads";
import type Database from "libsql";

const open = new Set<Database.Database>();

/** While other connections are active this checkpoint may be partial. The last connection to close completes it. */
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

/** Returns a function that checkpoints and closes the database. A checkpoint also runs if the process exits first. */
export function closeWithCheckpoint(database: Database.Database): () => void {
  open.add(database);
  return () => {
    open.delete(database);
    checkpoint(database);
    database.close();
  };
}
