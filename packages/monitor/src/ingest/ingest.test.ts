import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { driver } from "../../test/driver.ts";
import { saveSettings } from "../index.ts";
import { expireDue } from "../maintenance/index.ts";

const day = (n) => Date.UTC(2026, 2, n);
const cells = (some) => ({ tp: 0, fp: 0, fn: 0, tn: 0, ...some });
const reasons = (answer) => answer.rejected.map(({ reason }) => reason);

/** Each case is run as one batch, and as a batch per event with a compaction after each. */
describe.each(["together", "apart"])("events sent %s", (mode) => {
  test.each([
    [
      "a late label",
      [
        { id: 7, score: 0.9 },
        { id: "7", label: "Yes" },
      ],
      { tp: 1 },
    ],
    [
      "an early label",
      [
        { id: 1, label: -1 },
        { id: 1, score: 0.5 },
      ],
      { fp: 1 },
    ],
    [
      "a label that says nothing",
      [
        { id: 1, score: 0.9, label: 1 },
        { id: 1, label: null },
      ],
      { tp: 1 },
    ],
    [
      "a repeat",
      [
        { id: 1, score: 0.9, label: 1 },
        { id: 1, score: 0.9, label: 0 },
      ],
      { tp: 1 },
    ],
    [
      "a repeat that brings the label",
      [
        { id: 1, score: 0.1 },
        { id: 1, score: 0.1, label: 1 },
      ],
      { fn: 1 },
    ],
    [
      "a repeat without an id",
      [
        { score: 0.1, label: 0 },
        { score: 0.1, label: 0 },
      ],
      { tn: 2 },
    ],
    [
      "a correction at the same time",
      [
        { id: 1, score: 0.9 },
        { id: 1, label: 1, time: day(2) },
        { id: 1, label: 0, time: day(2) },
      ],
      { fp: 1 },
    ],
    [
      "an outdated correction",
      [
        { id: 1, score: 0.9 },
        { id: 1, label: 1, time: day(3) },
        { id: 1, label: 0, time: day(2) },
      ],
      { tp: 1 },
    ],
    [
      "a label confirmed after a correction that comes last",
      [
        { id: 1, score: 0.9 },
        ...[
          [1, 1],
          [1, 3],
          [0, 2],
        ].map(([label, n]) => ({ id: 1, label, time: day(n) })),
      ],
      { tp: 1 },
    ],
    [
      "an early correction",
      [
        { id: 1, label: 0, time: day(3) },
        { id: 1, label: 1, time: day(2) },
        { id: 1, score: 0.9, label: 1, time: day(1) },
      ],
      { fp: 1 },
    ],
    [
      "one label for two versions",
      [
        { id: 1, version: "a", score: 0.9 },
        { id: 1, label: 1 },
        { id: 1, version: "b", score: 0.1 },
      ],
      { tp: 1, fn: 1 },
    ],
    [
      "a shadow",
      [
        { id: 1, score: 0.9, label: 1 },
        { id: 1, version: "b", shadow: true, score: 0.1 },
      ],
      { tp: 1 },
    ],
    [
      "a promoted shadow",
      [
        { shadow: false, time: day(2), score: 0.9, label: 1 },
        { shadow: true, time: day(1), score: 0.9, label: 1 },
      ],
      { tp: 2 },
    ],
    [
      "weights",
      [
        { id: 1, score: 0.9, weight: 2.5 },
        { id: 1, label: 1, weight: 9 },
        { score: 0.9, label: 0, weight: 0 },
      ],
      { tp: 2.5 },
    ],
    ["a decision that overrides the threshold", [{ score: 0.9, prediction: "no", label: 0 }], { tn: 1 }],
    [
      "decisions alone",
      [
        { prediction: true, label: 1 },
        { prediction: 0, label: 1 },
      ],
      { tp: 1, fn: 1 },
    ],
  ])("%s", async (_, events, want) => {
    const { send, compact, report, rejects } = await driver();
    for (const batch of mode === "together" ? [events] : events.map((event) => [event])) {
      await send(batch);
      if (mode === "apart") await compact();
    }
    expect([(await report()).confusion, await rejects()]).toEqual([cells(want), []]);
  });
});

test("repeats are counted, and one with another score is refused", async () => {
  const { send } = await driver();
  const events = [
    { id: 1, score: 0.9 },
    { id: 1, label: 1 },
    { id: 2, label: 0 },
  ];
  expect(await send(events)).toEqual({ accepted: 3, duplicates: 0, rejected: [] });
  expect(await send([...events, { id: 1, score: 0.8 }])).toEqual({
    accepted: 0,
    duplicates: 3,
    rejected: [{ index: 3, reason: expect.stringMatching(/ids must be unique/) }],
  });
});

test("a label counts in its prediction's time and segments", async () => {
  const { send, report } = await driver();
  await send([
    { id: 1, score: 0.9, time: day(1), segments: { country: "DE" } },
    { score: 0.1, time: day(9) },
  ]);
  await send([{ id: 1, label: 1, time: day(9), segments: { country: "FR" } }]);
  const labelled = async (query) => (await report(query)).labelled;
  expect(await labelled({ to: day(2), segment: "country:DE" })).toBe(1);
  expect([await labelled({ from: day(2) }), await labelled({ segment: "country:FR" })]).toEqual([0, 0]);
});

test("an early label that proves invalid becomes a reject, and an earlier valid one stands", async () => {
  const { send, report, rejects } = await driver();
  expect(
    (
      await send([
        { id: 1, label: 1, time: day(1) },
        { id: 1, label: "maybe", time: day(2) },
      ])
    ).accepted,
  ).toBe(2);
  expect((await send([{ id: 1, score: 0.9 }])).rejected).toEqual([]);
  expect((await report()).confusion).toEqual(cells({ tp: 1 }));
  const [kept, ...others] = await rejects();
  expect([kept.origin, JSON.parse(kept.raw).label, others]).toEqual([{ source: "http", index: 1 }, "maybe", []]);
});

test.each([
  [{ scores: { a: 0.6, b: 0.4 }, score: 0.6 }, "multiclass"],
  [{ score: 0.6, value: 3 }, "binary"],
  [{ value: 3, prediction: "a" }, "regression"],
  [{ prediction: "NO" }, "binary"],
  [{ prediction: 7 }, "multiclass"],
])("a first prediction of %j fixes the task, and a refused one does not", async (event, task) => {
  const { send, report } = await driver();
  const answer = await send([{ value: 1, label: "x" }, { prediction: 0.73 }, event]);
  expect([answer.accepted, (await report()).task]).toEqual([1, task]);
});

test.each([
  ["binary", { value: 3 }, /wrong task: this is a binary model, which needs a score, got a value/],
  ["binary", { score: 1, label: "fraud" }, /set the model's `positive`/],
  ["binary", { prediction: "cat" }, /^prediction must be 1\/0/],
  ["binary", { id: 1, label: 2 }, /^label must be 1\/0/],
  ["regression", { prediction: 3 }, /needs a value, got only a prediction/],
  ["regression", { value: 1, label: true }, /must be a number/],
  ["regression", { value: 1e60 }, /within ±1e\+50/],
  ["multiclass", { score: 0.4 }, /wrong task/],
])("a %s model refuses %j, and keeps it", async (task, event, reason) => {
  const { send, rejects } = await driver({ task });
  expect(reasons(await send([event]))).toEqual([expect.stringMatching(reason)]);
  expect(await rejects()).toMatchObject([{ model: "m", raw: JSON.stringify({ model: "m", ...event }) }]);
});

test.each([
  ["fraud", [" FRAUD", "ok", 1]],
  [2, ["2.0", 1, "x"]],
  [0, ["no", 1, -1]],
])("with positive %j, the first of %j is positive and the rest negative", async (positive, labels) => {
  const { send, report } = await driver({ positive });
  await send(labels.map((label) => ({ score: 0.9, label })));
  expect((await report()).confusion).toEqual(cells({ tp: 1, fp: 2 }));
});

test("new settings apply to later events, and a stored row keeps its decision", async () => {
  const { store, send, report } = await driver({ threshold: { a: 0.9 } });
  await send([
    { id: 1, version: "a", score: 0.7 },
    { version: "constructor", score: 0.7, label: 1 },
  ]);
  expect((await report()).threshold).toBeNull();
  await saveSettings(store, { m: { threshold: 0.6 } });
  const answer = await send([
    { id: 1, version: "a", score: 0.7, label: 1 },
    { version: "a", score: 0.7, label: 0 },
  ]);
  expect(answer.duplicates).toBe(1);
  expect(await report()).toMatchObject({ threshold: 0.6, confusion: cells({ fn: 1, tp: 1, fp: 1 }) });
  await expect(saveSettings(store, { m: { task: "regression" } })).rejects.toThrow(/store has binary predictions/);
});

test("multiclass: the top score decides, and class scores repeat in any order", async () => {
  const { send, report } = await driver();
  await send([
    { id: 1, scores: { 10: 0.3, b: 0.7 } },
    { id: 1, label: 10 },
    { prediction: "b", label: "b" },
  ]);
  expect((await send([{ id: 1, scores: { b: 0.7, 10: 0.3 } }])).duplicates).toBe(1);
  expect((await report()).confusion).toEqual({
    classes: ["10", "b"],
    matrix: [
      [0, 1],
      [0, 1],
    ],
  });
});

test("segment values past the limit count as other; segment names and classes past theirs are refused", async () => {
  const { send, report } = await driver({ maxSegmentValues: 2 });
  for (const user of ["a", "b", "c", "a", "d"]) await send([{ prediction: "x", segments: { user } }]);
  const count = async (value) => (await report({ segment: `user:${value}` })).predictions;
  expect([await count("a"), await count("c"), await count("other")]).toEqual([2, 0, 2]);
  const many = (length) => Object.fromEntries(Array.from({ length }, (_, i) => [`n${i}`, 0]));
  const answer = await send([{ prediction: "x", segments: many(50) }, { scores: many(1000) }, { scores: many(999) }]);
  expect(reasons(answer)).toEqual([expect.stringMatching(/50 segment names/), expect.stringMatching(/1000 classes/)]);
});

test("a batch whose offset has moved counts for nothing", async () => {
  const { store, send, report, rejects } = await driver();
  const key = { group: "g", topic: "t", partition: 0 };
  await store.write((tables) => tables.offsets.resume(key, 0n, 2n, 0));
  const attempt = () =>
    send([{ score: 0.9 }, { score: "x" }], { checkpoint: { ...key, expected: 0n, next: 2n, high: 2n } });
  await attempt();
  await expect(attempt()).rejects.toMatchObject({ code: "offset-moved" });
  expect([(await report()).predictions, (await rejects()).length]).toEqual([1, 1]);
});

test("an id can be labelled for 90 days, and its count outlives its row", async () => {
  const { store, send, report } = await driver();
  await send([1, 2].map((id) => ({ id, score: 0.9 })));
  for (const [id, days] of [
    [1, 89],
    [2, 91],
  ]) {
    await expireDue(store, Date.now() + days * 86_400_000);
    await send([{ id, label: 1 }]);
  }
  expect(await report()).toMatchObject({ predictions: 2, labelled: 1 });
});

test("any order, batching, repeats and folds give the same report", async () => {
  const ids = [0, 1, 2, 3, 4];
  const predictions = ids.flatMap((id) =>
    ["a", "b"].map((version) => ({ id, version, time: day(1) + id * 3e9, value: id / 10, weight: 0.1 * (id + 1) })),
  );
  const labels = ids.flatMap((id) => [1e12, id + 0.3].map((label, n) => ({ id, label, time: day(200 + n) })));
  const events = [...predictions, ...labels];
  const reference = await driver();
  await reference.send([...predictions, ...labels.filter(({ label }) => label < 1e12)]);

  const order = fc.shuffledSubarray([...events, ...events], { minLength: 2 * events.length });
  const property = fc.asyncProperty(order, fc.integer({ min: 2, max: 12 }), async (shuffled, size) => {
    const { send, compact, report } = await driver();
    for (let first = 0; first < shuffled.length; first += size) {
      await send(shuffled.slice(first, first + size));
      if (first % 3 === 0) await compact();
    }
    expect(await report()).toEqual(await reference.report());
  });
  await fc.assert(property, { seed: 1, numRuns: 12 });
});
