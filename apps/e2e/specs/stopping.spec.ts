import { once } from "node:events";
import { readdirSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { expect } from "@playwright/test";
import Database from "libsql";
import { test } from "../support/product.ts";

const GAVE_UP = "Gave up on the work in hand";

/** A request that the server has in hand, and whose body is yet to be sent. */
async function begunPost({ url }) {
  const headers = { "content-type": "application/json", expect: "100-continue" };
  const post = request(`${url}/api/v1/events`, { method: "POST", headers });
  await once(post, "continue");
  return post;
}

test("on SIGTERM a request in hand is answered, and a stalled one does not use up the drain", async ({ rocwatch }) => {
  const server = await rocwatch.serve([], { env: { ROCWATCH_TEST_DRAIN_MS: "6000" } });
  const [prompt, stalled] = [await begunPost(server), await begunPost(server)];
  const cutOff = once(stalled, "error");
  const stopped = server.stop();
  await expect(() => expect(fetch(`${server.url}/healthz`)).rejects.toThrow()).toPass({ intervals: [50] });
  prompt.end(JSON.stringify({ model: "m", score: 0.9, label: 1 }));
  const [response] = await once(prompt, "response");
  expect(await json(response)).toMatchObject({ accepted: 1 });
  expect([await stopped, (await cutOff)[0].code]).toEqual([0, "ECONNRESET"]);
  expect(server.log()).not.toContain(GAVE_UP);
});

test("on SIGTERM while another writer holds the store, it gives up, says so and exits with 0", async ({ rocwatch }) => {
  const server = await rocwatch.serve(["--demo"], { env: { TMPDIR: rocwatch.folder, ROCWATCH_TEST_DRAIN_MS: "2000" } });
  const demo = readdirSync(rocwatch.folder).find((name) => name.startsWith("rocwatch-demo-"));
  const writer = new Database(join(rocwatch.folder, demo, "store.db"));
  writer.exec("pragma busy_timeout = 60000; begin immediate");
  // The server has accepted this request, so it has a write that waits for the lock.
  const post = await begunPost(server);
  post.on("error", () => {}).end(JSON.stringify({ model: "m", score: 0.9, label: 1 }));
  expect(await server.stop()).toBe(0);
  expect(server.log()).toContain(GAVE_UP);
  writer.close();
});
