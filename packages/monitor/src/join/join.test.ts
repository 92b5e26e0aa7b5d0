import { parseEvent } from "@rocwatch/events";
import { afterEach, expect, test, vi } from "vitest";
import { driver } from "../../test/driver.ts";
import { exactReport, JoinedEvents } from "../offline/index.ts";
import { regression } from "../tasks/regression.ts";

afterEach(() => vi.restoreAllMocks());

const at = (minute) => Date.UTC(2026, 2, 1, 0, minute);
const parse = (event) => parseEvent({ model: "m", ...event }, { now: Date.now() });

test("the task decides how an id's labels merge, in the store and in files, whatever their order", async () => {
  vi.spyOn(regression, "mergeLabel").mockImplementation((older, newer) => Math.max(older, newer));
  const events = [
    { id: 1, label: 3, time: at(5) },
    { id: 1, value: 0, time: at(0) },
    { id: 1, label: 7, time: at(1) },
    { id: 1, label: 2, time: at(9) },
  ];
  const { send, report } = await driver();
  for (const event of events) await send([event]);
  const joined = new JoinedEvents({ task: "regression", settings: {} });
  expect(events.map((event) => joined.add(parse(event)))).toEqual(["accepted", "accepted", "accepted", "duplicate"]);
  const offline = exactReport(joined, { versions: [...joined.versions.values()] }).report;
  expect([(await report()).metrics.mae.value, offline.metrics.mae.value]).toEqual([7, 7]);
});

test("the id of a rejected prediction is not an unmatched label", () => {
  const joined = new JoinedEvents({ task: "regression", settings: {} });
  const outcomes = Array.from({ length: 51 }, (_, id) => joined.add(parse({ id, value: 1, segments: { [id]: "x" } })));
  expect([outcomes.at(-1).kind, joined.unmatched().count]).toEqual(["rejected", 0]);
});
