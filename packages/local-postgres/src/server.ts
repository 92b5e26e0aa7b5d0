import { type ChildProcess, execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chown, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import getPort from "get-port";
import { createDatabase, query } from "./databases.ts";
import { missingForPostgres, programFolder } from "./programs.ts";

const HOST = "127.0.0.1";
const START_TIMEOUT_MS = 60_000;

export interface LocalPostgres {
  /** Of its first database. */
  url: string;
  /** Who it runs as, if that is not the present user. */
  user: { uid: number; gid: number } | undefined;
  pid(): number | undefined;
  isRunning(): boolean;
  /** The address of a new, empty database. */
  createDatabase(): Promise<string>;
  /** Ends the server at once, as a crash would. `start` then recovers from its log. */
  stop(): Promise<void>;
  start(): Promise<void>;
  /** Stops the server and deletes its data. */
  destroy(): Promise<void>;
}

/** PostgreSQL refuses to run as root. */
function owner(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}

/** Starts PostgreSQL on a free port of loopback, with its data in a temporary folder. */
export async function startPostgres(settings: Record<string, string> = {}): Promise<LocalPostgres> {
  const programs = programFolder();
  if (!programs) throw new Error(missingForPostgres());
  const [folder, port, user] = [await mkdtemp(join(tmpdir(), "rocwatch-pg-")), await getPort({ host: HOST }), owner()];
  const options = { ...user, cwd: folder };
  const url = `postgres://rocwatch@${HOST}:${port}/postgres`;
  const all = { port, listen_addresses: HOST, unix_socket_directories: "", ...settings };
  const flags = Object.entries(all).map(([name, value]) => `--${name}=${value}`);

  let stop = async (): Promise<unknown> => undefined;
  let running: ChildProcess | undefined;
  const server: LocalPostgres = {
    url,
    user,
    pid: () => running?.pid,
    isRunning: () => running?.exitCode === null && running.signalCode === null,
    createDatabase: async () => (await createDatabase(url)).url,
    async start() {
      const child = spawn(join(programs, "postgres"), ["-D", folder, ...flags], { ...options, stdio: "ignore" });
      running = child;
      const exited = once(child, "exit");
      stop = () => {
        child.kill("SIGQUIT");
        return exited;
      };
      for (const deadline = Date.now() + START_TIMEOUT_MS; ; await sleep(100)) {
        const failure = await query(url, "select 1").then(
          () => undefined,
          (error) => error,
        );
        if (!failure) return;
        if (child.exitCode !== null || Date.now() > deadline) {
          throw new Error("PostgreSQL did not start", { cause: failure });
        }
      }
    },
    stop: async () => void (await stop()),
    async destroy() {
      await stop();
      await rm(folder, { recursive: true, force: true });
    },
  };
  try {
    if (user) await chown(folder, user.uid, user.gid);
    const init = ["-D", folder, "-U", "rocwatch", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"];
    await promisify(execFile)(join(programs, "initdb"), init, options);
    await server.start();
  } catch (error) {
    await server.destroy();
    throw error;
  }
  return server;
}
