import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { mustSkip } from "@rocwatch/local-kafka";
import getPort from "get-port";
import { expect, onTestFinished, test } from "vitest";
import which from "which";
import { receiver } from "../../test/receiver.ts";
import { TASKS, traffic, watched } from "../../test/traffic.ts";
import { deliverDue, openOutlet } from "../index.ts";

const program = ["prometheus-alertmanager", "alertmanager"]
  .map((name) => which.sync(name, { nothrow: true }))
  .find(Boolean);
const missing = program ? undefined : "this test needs Alertmanager (apt-get install prometheus-alertmanager)";
const PATIENTLY = { timeout: 30_000, interval: 100 };

/** A real one, which passes on to `webhook` all that it gets. */
async function startAlertmanager(webhook) {
  const folder = mkdtempSync(join(tmpdir(), "rocwatch-alertmanager-"));
  const route = { receiver: "out", group_wait: "0s", group_interval: "1s" };
  writeFileSync(
    join(folder, "config.yml"),
    JSON.stringify({ route, receivers: [{ name: "out", webhook_configs: [{ url: webhook }] }] }),
  );
  const address = `127.0.0.1:${await getPort()}`;
  const flags = [
    "--config.file=config.yml",
    "--storage.path=.",
    `--web.listen-address=${address}`,
    "--cluster.listen-address=",
  ];
  const child = spawn(program, flags, { cwd: folder, stdio: "ignore" });
  const exited = once(child, "exit");
  onTestFinished(async () => {
    child.kill();
    await exited;
    rmSync(folder, { recursive: true, force: true });
  });
  await expect
    .poll(
      () =>
        fetch(`http://${address}/-/ready`).then(
          ({ ok }) => ok,
          () => false,
        ),
      PATIENTLY,
    )
    .toBe(true);
  return `http://${address}`;
}

test.skipIf(mustSkip(missing))(
  "a real Alertmanager takes an alert and its reminder as one, and passes on its end",
  async () => {
    const out = await receiver();
    const url = await startAlertmanager(out.url);
    const active = async () => (await fetch(`${url}/api/v2/alerts`)).json();
    const outlet = openOutlet("am", { type: "alertmanager", url }, "http://watch.example");
    const { store, feed } = await watched(undefined, { routes: [outlet] });
    const model = '模型 "a"\\\n';
    const events = traffic(TASKS.regression, [
      [60, 1],
      [30, 3],
      [60, 1],
    ]).map((event) => ({ ...event, model }));

    const [{ firedAt }] = await feed(events.slice(0, 900));
    expect(await deliverDue(store, outlet)).toEqual([]);
    const [first] = await active();
    expect(first).toMatchObject({
      labels: { alertname: "rocwatch_drop", model, metric: "rmse" },
      startsAt: firedAt,
      status: { state: "active" },
    });
    await deliverDue(store, outlet, () => Date.now() + 61_000);
    expect(await active()).toMatchObject([
      { fingerprint: first.fingerprint, endsAt: expect.toSatisfy((end) => end > first.endsAt) },
    ]);
    await expect.poll(() => out.requests.length, PATIENTLY).toBe(1);

    await feed(events.slice(900));
    expect(await deliverDue(store, outlet)).toEqual([]);
    await expect.poll(() => out.requests.map(({ body }) => body.status), PATIENTLY).toEqual(["firing", "resolved"]);
    expect(await active()).toEqual([]);
  },
);
