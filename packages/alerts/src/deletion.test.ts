import { setTimeout as sleep } from "node:timers/promises";
import { deleteModel } from "@rocwatch/monitor/upkeep";
import { onPostgres, startLink } from "@rocwatch/store/test";
import { expect, onTestFinished, test } from "vitest";
import { TASKS, traffic, watched } from "../test/traffic.ts";
import { acknowledgeAlert, rebaselineAlert } from "./actions.ts";
import { WEBHOOK_CHANNEL } from "./index.ts";

const events = traffic(TASKS.binary, [
  [600, 0.85],
  [120, 0.5],
  [600, 0.85],
]);
const [incident, recovery] = [events.slice(0, 7200), events.slice(7200)];

onPostgres(({ scratch }) => {
  test.each([
    ["a fold", 'delete from "changes"', ({ fold }) => fold()],
    ["a rule's round", 'insert into "alerts"', ({ evaluate }) => evaluate()],
    ["a new baseline", 'insert into "alerts"', ({ store }, id) => rebaselineAlert(store, id, Date.now())],
    ["an acknowledgement", 'update "models"', ({ store }, id) => acknowledgeAlert(store, id, Date.now())],
  ])("a deletion waits for %s that is half written, and leaves nothing of it", async (_, stopAt, work) => {
    const location = await scratch();
    const link = await startLink(location);
    onTestFinished(link.close);
    const direct = await watched(undefined, { location });
    const held = await watched(undefined, { location: link.url });
    const [alert] = await direct.feed(incident).then(direct.alerts);
    await direct.send(recovery);

    const stopped = link.hold(stopAt);
    const working = work(held, alert.id);
    const { release } = await stopped;
    const [, deleted] = await Promise.all([working, deleteModel(direct.store, "m"), sleep(300).then(release)]);

    expect(deleted.predictions).toBe(events.length);
    expect(await direct.alerts()).toEqual([]);
    expect(await direct.store.read(({ outbox }) => outbox.due(WEBHOOK_CHANNEL, Date.now() + 60_000))).toBeUndefined();
  });
});
