// Only the store's own setting is read, so that a command which needs nothing else needs no other secret.
import { existsSync } from "node:fs";
import { loadConfig } from "@rocwatch/config";
import { openStore, type Store } from "@rocwatch/store";
import { UsageError } from "../errors.ts";
import { DEFAULT_STORE, type Flags } from "./settings.ts";

type StoreFlags = Pick<Flags, "config" | "store">;

export const storeLocation = (flags: StoreFlags): string =>
  flags.store ?? loadConfig(flags.config, ["store"]).store ?? DEFAULT_STORE;

/** False for a SQLite file that opening would create. */
export const storeExists = (location: string): boolean => location.includes("://") || existsSync(location);

export function existingStore(flags: StoreFlags, advice = "name it with --store"): string {
  const location = storeLocation(flags);
  if (storeExists(location)) return location;
  throw new UsageError(`there is no store at ${location}: ${advice}`);
}

export async function withStore<T>(location: string, work: (store: Store) => Promise<T>): Promise<T> {
  const store = await openStore(location);
  return work(store).finally(() => store.close());
}
