import { expect, test } from "vitest";
import { receiver } from "../../test/receiver.ts";
import { TASKS, traffic, watched } from "../../test/traffic.ts";
import { deliverDue, openReceiver } from "../index.ts";

/** A store with one incident's two notices waiting, and a receiver that gives these answers and then 202. */
async function setUp(...answers) {
  const { server, requests, url } = await receiver(...answers);
  const { store, feed, alerts } = await watched();
  await feed(
    traffic(TASKS.regression, [
      [60, 1],
      [30, 3],
      [60, 1],
    ]),
  );
  const start = Date.now();
  return {
    server,
    requests,
    alerts,
    deliverAt: (seconds) =>
      deliverDue(store, openReceiver("webhook", { type: "webhook", url }), () => start + 1000 * seconds),
  };
}

test("notices go in order, with backoff and one id for all attempts, and a redirect is no success", async () => {
  const { requests, alerts, deliverAt } = await setUp([503, { "retry-after": "20" }], [302, { location: "/other" }]);
  expect(await deliverAt(0)).toEqual([expect.stringMatching(/answered 503/)]);
  expect((await alerts())[0].deliveryError).toMatch(/answered 503/);
  await deliverAt(19);
  expect(requests).toHaveLength(1);
  for (const seconds of [20, 22, 99]) await deliverAt(seconds);
  const sent = requests.map(({ body, headers }) => [body.type, headers["webhook-id"]]);
  expect(sent).toEqual([
    ...Array(3).fill(["alert.firing", sent[0][1]]),
    ["alert.resolved", expect.not.stringMatching(sent[0][1])],
  ]);
  expect((await alerts())[0].deliveryError).toBeUndefined();
});

test("two senders deliver each notice once", async () => {
  const { requests, deliverAt } = await setUp();
  await Promise.all([deliverAt(0), deliverAt(0)]);
  expect(requests.map(({ body }) => body.type)).toEqual(["alert.firing", "alert.resolved"]);
});

test("a dead receiver is reported without its address, and given up on after a day", async () => {
  const { server, deliverAt } = await setUp();
  server.close();
  expect(await deliverAt(0)).toEqual(["the webhook could not be reached (ECONNREFUSED); it will be tried again"]);
  expect(await deliverAt(90_000)).toEqual(Array(2).fill(expect.stringMatching(/given up$/)));
  expect(await deliverAt(99_000)).toEqual([]);
});
