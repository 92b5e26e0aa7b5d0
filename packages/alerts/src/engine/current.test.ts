import { MINUTE } from "@rocwatch/api";
import { expect, test } from "vitest";
import { between, minuteOf, only, START, TASKS, traffic, watched } from "../../test/traffic.ts";
import { readAlerts } from "../index.ts";
import { describeAlerts } from "./read.ts";

const shifted = (shift, { normal }) => ({ value: shift + normal() });

test.each([
  [{ type: "drop" }, TASKS.regression, [1, 2, 8], between(7, 9), /rose to .* It is now [78]\.\d+, over \d+ labels\.$/],
  [
    { type: "limit", metric: "rmse", max: 1.5, window: "30m" },
    TASKS.regression,
    [1, 2, 8],
    between(7, 9),
    /^RMSE was 1\.5\d+, .* It is now [78]\.\d+, over 300 labels\.$/,
  ],
  [{ type: "drift" }, shifted, [0, 1, 5], between(4, 15), /PSI was 0\.2\d+, .* It is now .*, over 600 predictions\.$/],
])("a firing %j keeps its figure and adds the present one", async (rule, make, levels, value, message) => {
  const { feed, alerts } = await watched(only(rule));
  const events = traffic(
    make,
    levels.map((level) => [180, level]),
  );
  const [fired] = await feed(events.slice(0, 3600));
  expect(await feed(events.slice(3600))).toEqual([]);
  const [alert] = await alerts();
  expect(alert).toMatchObject({ id: fired.id, value: fired.value, labelled: fired.labelled, current: { value } });
  expect([minuteOf(alert.current.at), alert.message]).toEqual([540, expect.stringMatching(message)]);
});

test("a window with too few labels has no present figure, and says so", async () => {
  const { feed, store } = await watched(only({ type: "limit", metric: "rmse", max: 1 }));
  await feed(traffic(TASKS.regression, [[30, 2]]));
  await feed([{ value: 1, label: 1, time: START + 200 * MINUTE }]);
  expect(await store.read((tables) => readAlerts(tables, 1))).toMatchObject([
    { current: { value: null, reason: "too-few", labelled: 1 }, message: expect.stringContaining("now undefined") },
  ]);
});

test("a silence says how long it has lasted", async () => {
  const { feed, store } = await watched(only({ type: "silence" }));
  await feed([{ value: 1, time: START }]);
  const now = START + (26 * 60 + 5) * MINUTE;
  expect(await store.read(async (tables) => describeAlerts(tables, await tables.alerts.list(1), now))).toMatchObject([
    { value: 3600, current: { value: 93_900 }, message: "No predictions have come for 1h. It has now been 1d 2h." },
  ]);
});
