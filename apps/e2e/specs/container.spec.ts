import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import getPort from "get-port";
import { test } from "../support/product.ts";
import { ROOT } from "../support/tools.ts";

const [, ...HEALTH_CHECK] = JSON.parse(readFileSync(join(ROOT, "Dockerfile"), "utf8").match(/^ +CMD (.*)$/m)[1]);

test("the image's health check follows the port, wherever that is set", async ({ rocwatch }) => {
  const env = { ROCWATCH_ADDRESS_FILE: join(rocwatch.folder, "address") };
  const check = () => spawnSync(process.execPath, HEALTH_CHECK, { env }).status;
  const nobody = `127.0.0.1:${await getPort()}`;
  rocwatch.write("rocwatch.yaml", `port: ${await getPort()}`);
  for (const [args, variables] of [
    [["serve"], {}],
    [["serve"], { ROCWATCH_PORT: String(await getPort()) }],
    [["worker", "--kafka", nobody, "--topics", "t", "--port", "0"], {}],
  ]) {
    const running = rocwatch.start(args, { ...env, ...variables });
    await expect.poll(running.log).toMatch(/ (is|are) at http/);
    expect(check()).toBe(0);
    await running.stop();
    expect(check()).toBe(1);
  }
});
