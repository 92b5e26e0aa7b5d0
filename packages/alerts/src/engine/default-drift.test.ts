import { DAY } from "@rocwatch/api";
import { scratchLocation } from "@rocwatch/store/test";
import Database from "libsql";
import { expect, test } from "vitest";
import { hourOf, loans } from "../../test/loans.ts";
import { only, tried, watched } from "../../test/traffic.ts";

/** 500 scores an hour, which are squeezed towards 0 in the hours for which `isMoved` holds. */
const scores = (from, to, isMoved, extra = () => ({})) =>
  loans(from, to, {
    perHour: 500,
    finish: (hour, { score }, uniform) => ({
      features: undefined,
      score: isMoved(hour) ? score / 4 : score,
      ...extra(uniform),
    }),
  });
const labelled = (uniform) => ({ label: uniform() < 0.5 });
const fromHour4 = (hour) => hour >= 4;
const drifts = (alerts) => alerts.filter(({ type }) => type === "drift");

test.each([
  ["no labels", undefined, {}, ["warning"]],
  ["prompt labels", labelled, {}, []],
  ["labels within a day", labelled, { labels: { within: DAY } }, ["warning"]],
  ["defaultRule: false", undefined, { defaultRule: false }, []],
  ["a rule of its own", labelled, { rules: only({ type: "drift", severity: "info" }).rules }, ["info"]],
])("the drift alerts of a model with %s", async (_, extra, settings, want) => {
  expect(drifts(await tried(scores(0, 5, fromHour4, extra), settings)).map(({ severity }) => severity)).toEqual(want);
});

test("an open alert runs its course when labels come, and no other follows", async () => {
  const { feed, alerts } = await watched();
  const isMoved = (hour) => (hour >= 4 && hour < 6) || hour >= 8;
  await feed(scores(0, 5, isMoved));
  await feed(scores(5, 6, isMoved, labelled));
  expect(drifts(await alerts())).toMatchObject([{ state: "firing" }]);
  await feed(scores(6, 9, isMoved, labelled));
  await feed(scores(9, 10, isMoved, labelled));
  expect(drifts(await alerts())).toMatchObject([{ resolution: "recovered" }]);
});

test("scores are held against the reference from the first hour", async () => {
  const { send, feed } = await watched();
  await send(
    scores(0, 2, () => false),
    { reference: {} },
  );
  const [alert] = await feed(scores(0, 1, () => true));
  expect([hourOf(alert.firedAt), alert.againstReference]).toEqual([1, true]);
  expect(alert.message).toMatch(/^Predictions have moved from the reference/);
});

test("after an upgrade, old drift notifies nobody and new drift does", async () => {
  const location = await scratchLocation("");
  const { send, compact, feed, alerts } = await watched(undefined, { location });
  const isMoved = (hour) => [4, 9, 10, 11, 15].includes(Math.floor(hour));
  await send(scores(0, 11, isMoved));
  await compact();
  // The migration leaves revisions at 0, and an unlabelled model had no rule to store a state.
  const database = new Database(location);
  database.exec("update versions set revision = 0");
  database.close();
  expect([...(await feed([])), ...(await feed(scores(11, 12, isMoved)))]).toEqual([]);
  expect(await alerts()).toMatchObject([{ state: "firing" }]);
  expect(await feed(scores(12, 16, isMoved))).toMatchObject([{ state: "firing" }]);
});
