// Installs with the pinned pnpm, then runs turbo tasks, so that Node and npm are all a machine needs.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const { npm_config_call: _call, npm_config_package: _package, ...inherited } = process.env;

// `prepare` exists for installs from git. pnpm runs it during the install below, which would recurse.
if (inherited.npm_lifecycle_event === "prepare" && inherited.npm_config_user_agent?.startsWith("pnpm")) process.exit(0);

const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
const env = {
  ...inherited,
  TURBO_TELEMETRY_DISABLED: "1",
  TURBO_NO_UPDATE_NOTIFIER: "1",
  npm_config_update_notifier: "false",
  NEXT_TELEMETRY_DISABLED: "1",
};

function pnpm(...args) {
  const options = { stdio: ["ignore", 2, 2], env, shell: process.platform === "win32" };
  const { status } = spawnSync("npx", ["--yes", packageManager, ...args], options);
  if (status !== 0) process.exit(status ?? 1);
}

if (!existsSync("node_modules"))
  console.error("Installing and building rocwatch. The first time takes about a minute.");
// Errors only: pnpm would warn of dependencies that declare Node 22, though the tests run them all on Node 20.
pnpm("install", "--frozen-lockfile", "--loglevel=error");
pnpm("exec", "turbo", "run", ...process.argv.slice(2));
