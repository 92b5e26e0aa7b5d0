import { DAY, HOUR, MINUTE } from "@rocwatch/api";
import { decodeRecord } from "@rocwatch/events";
import { randomLcg, randomNormal } from "d3-random";
import { expect, test } from "vitest";
import { driver } from "../../test/driver.ts";
import { exactComparison, JoinedEvents } from "../offline/index.ts";
import { readComparison } from "./comparison.ts";
import { readGate } from "./gate.ts";

const START = Math.floor(Date.now() / HOUR) * HOUR - 10 * HOUR;
const iso = (time) => new Date(time).toISOString();

/** One every ten seconds. Versions with the same `ids` share their labels. */
function arm(version, skill, { ids = 1, length = 1200, from = START, ...fields } = {}) {
  const [uniform, normal] = [randomLcg(ids), randomNormal.source(randomLcg(ids + version.charCodeAt(0)))()];
  return Array.from({ length }, (_, i) => {
    const label = Number(uniform() < 0.3);
    const score = Number((1 / (1 + Math.exp(1 - normal() - skill * label))).toFixed(3));
    return { version, id: `${ids}-${i}`, time: from + 10_000 * i, score, label, ...fields };
  });
}

async function gateOver(events, settings = undefined) {
  const store = await driver(settings);
  await store.send(events);
  return { ...store, gate: (query = {}) => readGate(store.reader, { model: "m", candidate: "b", ...query }) };
}

test("a model, candidate or control that has sent nothing is a reason to wait, with the same keys", async () => {
  const { gate } = await gateOver([...arm("a", 1), ...arm("b", 1, { ids: 2 })]);
  const keys = Object.keys(await gate()).sort();
  for (const query of [{ model: "other" }, { candidate: "c" }, { control: "c" }]) {
    const answer = await gate(query);
    expect(answer).toMatchObject({ decision: "wait", labelled: 0, message: expect.stringMatching(/"(other|c)"/) });
    expect(Object.keys(answer).sort()).toEqual(keys);
  }
  await expect(gate({ control: "b" })).rejects.toThrow("two versions");
  await expect(gate({ candidate: "c", metric: "rmse" })).rejects.toThrow("compared by auc");
});

test("both versions are read only while both ran, against the control that was busiest at the start", async () => {
  const { gate } = await gateOver([
    ...arm("a", 4, { ids: 3, from: START - 1200 * 10_000 }),
    ...arm("a", 1, { length: 600 }),
    ...arm("b", 1, { ids: 2 }),
    ...arm("c", 1, { ids: 4, from: START + 50 * MINUTE, length: 2000 }),
  ]);
  const span = { from: iso(START), to: iso(START + 100 * MINUTE) };
  expect(await gate()).toMatchObject({ control: "a", decision: "wait", labelled: 600, paired: false, ...span });
});

test("versions that never ran together are not compared", async () => {
  const { gate } = await gateOver([...arm("a", 3), ...arm("b", 0, { ids: 2, from: START + 5 * HOUR })]);
  expect(await gate()).toMatchObject({ decision: "wait", labelled: 0, notes: [{ code: "no-overlap" }] });
});

test.each([
  [true, (i) => i < 300],
  [false, (i) => i >= 300],
])(
  "a shadow that shares only some ids stays as it began (paired: %s), on a server and in files",
  async (paired, isShared) => {
    const shadow = arm("b", 1, { shadow: true }).map((event, i) =>
      isShared(i) ? event : { ...event, id: `own-${i}` },
    );
    const live = arm("a", 1);
    const store = await gateOver([]);
    const joined = new JoinedEvents({ task: "binary", settings: {} }, { keepTimes: true });
    for (let seen = 0; seen < 1200; seen += 300) {
      const events = [live, shadow]
        .flatMap((all) => all.slice(seen, seen + 300))
        .map((event) => ({ model: "m", ...event }));
      await store.send(events);
      for (const { event } of decodeRecord(
        Buffer.from(JSON.stringify(events)),
        { source: "http" },
        { now: Date.now() },
      ))
        joined.add(event);
      const answer = await store.gate();
      expect(answer).toMatchObject({ paired, from: iso(START) });
      const [a, b] = ["a", "b"].map((name) => joined.versions.get(name));
      const exact = await exactComparison(joined, {
        a,
        b,
        sequential: true,
        isOverlapOnly: true,
        span: { from: 0, to: Date.now() },
      });
      expect(exact.difference.low).toBeCloseTo(answer.difference.low, 9);
    }
    expect((await store.gate()).notes.map(({ code }) => code)).toEqual(paired ? ["few-pairs"] : []);
    // A single look goes by all the ids, and so chooses the other method.
    expect((await readComparison(store.reader, { model: "m", a: "a", b: "b" })).paired).toBe(!paired);
  },
);

test("a shadow that scored old ids later is paired on all of them", async () => {
  const later = arm("b", 0, { shadow: true, time: START + 9 * HOUR }).slice(100, 700);
  const { gate } = await gateOver([...arm("a", 2, { length: 3000 }), ...later]);
  expect(await gate()).toMatchObject({
    decision: "rollback",
    paired: true,
    labelled: 600,
    from: iso(START + 1_000_000),
  });
});

test("with slow labels the method is known before any label, and only settled labels count", async () => {
  const events = [...arm("a", 2), ...arm("b", 0, { shadow: true })];
  const store = await gateOver(
    events.map(({ label: _, ...event }) => event),
    { labels: { within: DAY } },
  );
  const waiting = { decision: "wait", paired: true, labelled: 0, notes: [{ code: "not-settled" }] };
  expect(await store.gate()).toMatchObject(waiting);
  await store.send(events.slice(0, 1200).map(({ id, label, time }) => ({ id, label, time: time + HOUR })));
  expect(await store.gate()).toMatchObject(waiting);
});

test.each([1, 2])("progress ends at the answer, and the forecast follows the rate of labels (ids: %d)", async (ids) => {
  const { reader } = await gateOver([...arm("a", 1), ...arm("b", 1.1, { ids })]);
  const found = await readComparison(reader, { model: "m", a: "a", b: "b", sequential: true, progress: true });
  expect(found.progress.length).toBeGreaterThan(20);
  expect(found.progress.at(-1)).toMatchObject({ n: found.n, difference: found.difference });
  expect(found.moreSeconds / ((found.moreLabels * 10) / ids)).toBeCloseTo(1, 0.7);
});

test("macro AUC and a metric with a parameter are tested on pairs", async () => {
  const events = [...arm("a", 2), ...arm("b", 0.5)];
  const classes = events.map(({ score, label, ...event }) => ({
    ...event,
    scores: { y: score, n: 1 - score },
    label: label ? "y" : "n",
  }));
  const [binary, multiclass] = [await gateOver(events), await gateOver(classes)];
  const { low } = (await binary.gate()).difference;
  expect((await multiclass.gate({ metric: "macroAuc" })).difference.low).toBeCloseTo(low, 9);
  const { metrics } = await readComparison(binary.reader, {
    model: "m",
    a: "a",
    b: "b",
    metric: "recallAtFpr:0.1",
    details: true,
  });
  expect(metrics.at(-1)).toMatchObject({ metric: "recallAtFpr:0.1", verdict: "worse" });
});
