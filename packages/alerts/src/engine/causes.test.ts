import { Reader } from "@rocwatch/monitor";
import { expect, test } from "vitest";
import { loans, named } from "../../test/loans.ts";
import { receiver } from "../../test/receiver.ts";
import { only, tried, watched } from "../../test/traffic.ts";
import { deliverDue, openReceiver } from "../index.ts";
import { ModelEvaluator } from "./model-evaluator.ts";

const NASTY = "<!channel> & *co*";

/** From hour 6 on, the error grows for the predictions that `isBad` picks. */
const errors = (isBad) =>
  loans(0, 8, {
    perHour: 300,
    spoil: (_, { channel }) => ({ channel: channel === "app" ? NASTY : channel }),
    finish: (hour, { features }, uniform) => ({
      score: undefined,
      value: 10,
      label: 10 + (uniform() - 0.5) * (hour >= 6 && isBad(features) ? 4 : 1),
    }),
  });
const badSlice = errors(({ channel }) => channel === NASTY);

test("a drop names the slice that went bad, and no cause when all got worse alike", async () => {
  const [alert] = await tried(badSlice, {}, "regression");
  expect(alert.causes).toMatchObject([{ feature: "channel", kind: "slice", where: `channel = ${NASTY}` }]);
  expect(alert.message).toContain(alert.causes[0].message);
  expect(
    (
      await tried(
        errors(() => true),
        {},
        "regression",
      )
    ).map(named),
  ).toEqual([[]]);
});

test("a drift names the feature that broke with it", async () => {
  const spoil = (hour) => (hour >= 26 ? { income: null } : {});
  const finish = (hour, { score }) => ({ score: hour >= 26 ? score / 4 : score });
  const settings = only({ type: "drift", minPredictions: 60, window: "2h" }, { type: "features" });
  const alerts = await tried(loans(0, 30, { spoil, finish }), settings);
  expect(alerts.find(({ type }) => type === "drift").causes).toMatchObject([{ feature: "income", kind: "broken" }]);
});

test("every channel gets the cause with the first notice, as text", async () => {
  const { url, requests } = await receiver();
  const channels = {
    slack: { type: "slack", url },
    pagerduty: { type: "pagerduty", key: "key", url },
    alertmanager: { type: "alertmanager", url: [url] },
    webhook: { type: "webhook", url },
  };
  const { feed, store } = await watched(undefined, { routes: Object.keys(channels).map((name) => ({ name })) });
  await feed(badSlice);
  const firsts = [];
  for (const [name, channel] of Object.entries(channels)) {
    const target = openReceiver(name, channel, "");
    target.notifier.paceMs = 0;
    await deliverDue(store, target);
    firsts.push(requests.splice(0)[0].body);
  }
  const [slack, pagerDuty, [alertmanager], webhook] = firsts;
  expect(slack.blocks[1].text).toMatchObject({
    type: "plain_text",
    text: expect.stringContaining("channel = &lt;!channel&gt; &amp; *co*"),
  });
  expect(JSON.stringify(slack)).not.toContain("<!channel>");
  for (const text of [pagerDuty.payload.summary, alertmanager.annotations.summary, webhook.data.message])
    expect(text).toContain(`channel = ${NASTY}`);
});

test.each([
  ["fails", () => Promise.reject(new Error("unreadable")), 1],
  ["never ends", () => new Promise(() => {}), 0],
])("an alert goes out without causes if the search %s", async (_, sample, warned) => {
  const { send, store } = await watched();
  await send(badSlice);
  const real = new Reader(store);
  // Outside a snapshot, so that the search that never ends holds none.
  const search = (work) =>
    work({ model: { id: 0, task: "regression" }, features: { list: sample } }, { alerts: { get() {} } });
  let reads = 0;
  const reader = { read: (name, work) => (reads++ === 1 ? search(work) : real.read(name, work)) };
  const warnings = [];
  const evaluator = new ModelEvaluator("m", {
    store,
    reader,
    routes: [],
    causesBudgetMs: 20,
    warn: (text) => warnings.push(text),
  });
  const announced = await evaluator.run({ revision: 1, now: Date.now(), kafkaReadyAt: 0, areTopicsUnknown: false });
  expect([announced[0].type, named(announced[0]), warnings.length]).toEqual(["drop", [], warned]);
});
