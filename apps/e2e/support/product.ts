import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import getPort from "get-port";

export const CLI = fileURLToPath(new URL("../../cli/dist/cli.mjs", import.meta.url));
// Playwright sets this, and Node then warns on standard error if the user has set NO_COLOR.
const { FORCE_COLOR: _, ...INHERITED } = process.env;

/** The built `rocwatch`, run in a scratch folder. `close` ends all that it started. */
export function product() {
  const folder = mkdtempSync(join(tmpdir(), "rocwatch-e2e-"));
  const stops = [];

  function start(args, env = {}) {
    const child = spawn(process.execPath, [CLI, ...args], {
      cwd: folder,
      env: { ...INHERITED, ...env },
      stdio: ["ignore", "ignore", "pipe"],
    });
    const exited = once(child, "exit");
    const log = [];
    child.stderr.on("data", (chunk) => log.push(chunk));
    async function stop(signal = "SIGTERM") {
      child.kill(signal);
      // It may have been frozen.
      child.kill("SIGCONT");
      return (await exited)[0];
    }
    stops.push(stop);
    return {
      pid: child.pid,
      exited: exited.then(([code]) => code),
      signal: (name) => child.kill(name),
      stop,
      log: () => log.join(""),
    };
  }

  async function serve(args = [], { port = undefined, env = {} } = {}) {
    const chosen = port ?? (await getPort());
    const url = `http://127.0.0.1:${chosen}`;
    const running = start(["serve", "--port", String(chosen), ...args], env);
    await expect.poll(running.log).toContain(`The dashboard is at ${url}`);
    const get = async (route) => (await fetch(`${url}/api/v1/${route}`)).json();
    async function post(events) {
      const request = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(events) };
      const response = await fetch(`${url}/api/v1/events`, request);
      expect(response.status).toBe(200);
      return response.json();
    }
    return { ...running, url, port: chosen, get, post };
  }

  return {
    folder,
    start,
    serve,
    write: (name, content) => writeFileSync(join(folder, name), content),
    run: (args, { env = {}, input = undefined } = {}) =>
      spawnSync(process.execPath, [CLI, ...args], {
        cwd: folder,
        env: { ...INHERITED, ...env },
        input,
        encoding: "utf8",
        timeout: 120_000,
      }),
    async close() {
      await Promise.all(stops.map((stop) => stop()));
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
  async rocwatch({}, use) {
    const made = product();
    await use(made);
    await made.close();
  },
});
