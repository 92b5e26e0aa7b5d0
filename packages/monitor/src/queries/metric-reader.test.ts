import { HOUR } from "@rocwatch/api";
import { expect, test } from "vitest";
import { driver } from "../../test/driver.ts";
import { readSegments } from "./segments.ts";
import { readSeries } from "./series.ts";

const time = Math.floor(Date.now() / HOUR) * HOUR - HOUR;

/** Class a has 40 labels, of which the north's 10 of 20 are missed. Class b has 5, all found. */
async function routed() {
  const store = await driver();
  const event = (label, prediction, shop) => ({ time, label, prediction, segments: { shop } });
  await store.send([
    ...Array.from({ length: 40 }, (_, i) => event("a", i < 10 ? "b" : "a", i < 20 ? "north" : "south")),
    ...Array.from({ length: 5 }, () => event("b", "b", "north")),
  ]);
  const series = (query) =>
    store.reader.read("m", (history) => readSeries(history, { model: "m", step: HOUR, ...query }));
  return { store, series };
}

test("a class has its own series and its own ranking of segments", async () => {
  const { store, series } = await routed();
  const asked = [{ class: "a" }, { class: "b" }, { class: "b", metric: "precision" }];
  const answers = await Promise.all(asked.map(series));
  expect(answers.map(({ points }) => points[0].value)).toEqual([0.75, 1, 1 / 3]);
  expect((await readSegments(store.reader, { model: "m", class: "a" })).segments).toMatchObject([
    { segment: "shop:north", metric: { value: 0.5 }, isEnough: true },
    { segment: "shop:south", metric: { value: 1 }, isEnough: true },
  ]);
  await expect(series({ class: "a", metric: "accuracy" })).rejects.toThrow("metric of a class must be one of");
});

test("a report with intervals says which classes have enough labels", async () => {
  const { store } = await routed();
  expect(await store.report({ intervals: true })).toMatchObject({
    isEnough: true,
    classes: [
      { class: "a", isEnough: true },
      { class: "b", isEnough: false },
    ],
  });
});
