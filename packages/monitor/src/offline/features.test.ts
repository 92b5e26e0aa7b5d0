import { DAY, HOUR } from "@rocwatch/api";
import { parseEvent } from "@rocwatch/events";
import { expect, test } from "vitest";
import { DataSet, FeatureReplay, JoinedEvents } from "./index.ts";

const START = Date.UTC(2026, 2, 1);

function join(events, settings = {}) {
  const joined = new JoinedEvents({ task: "binary", settings }, { keepTimes: true });
  const outcomes = events.map((event) =>
    joined.add(parseEvent({ model: "m", time: START, ...event }, { now: START + 9 * DAY })),
  );
  const dataSet = () => DataSet.ofPredictions({ joined, versions: [...joined.versions.values()], hasTimes: true });
  return { joined, outcomes, dataSet };
}

test("features are joined by id in any order, and each prediction counts once", () => {
  const events = [
    { id: "a", score: 0.1 },
    { id: "a", features: { age: 10 } },
    { id: "a", features: { age: 10 } },
    { id: "b", score: 0.2, features: { age: 20, ok: true } },
    { id: "b", label: 1, features: { card: { type: "visa" } } },
    { id: "c", score: 0.3 },
    { id: "stray", features: { age: 90 } },
  ];
  for (const ordered of [events, events.toReversed()]) {
    const { joined, outcomes, dataSet } = join(ordered);
    const { profiles } = dataSet();
    expect([profiles.rows, profiles.profile("age").mean]).toEqual([2, 15]);
    expect(["ok", "card.type"].map((name) => [profiles.profile(name).type, profiles.profile(name).missing])).toEqual([
      ["boolean", 1],
      ["text", 1],
    ]);
    expect(outcomes.filter((outcome) => outcome === "duplicate")).toHaveLength(1);
    expect(joined.unmatched("features")).toEqual({ count: 1, example: "stray" });
  }
});

test("the model's settings and the limit of 500 apply", () => {
  const names = (features, settings) => join([{ score: 1, features }], settings).dataSet().profiles.names;
  expect(names([1, 2, 3], { features: { names: ["a", "b"], ignore: ["b"] } })).toEqual(["a", "2"]);
  expect(names({ a: 1 }, { features: false })).toEqual([]);
  const { table } = join([{ score: 1, features: Array(600).fill(1) }]).joined.features;
  expect([table.features.length, table.leftOut]).toEqual([500, 1]);
});

test("a large file's sample keeps a rare class whole, with weights that add up to the file", () => {
  const { sample } = join(
    Array.from({ length: 40_000 }, (_, i) => ({ score: 0.5, label: i % 400 === 0, features: [i] })),
  ).dataSet();
  expect(sample.length).toBeLessThan(31_000);
  expect(sample.filter(({ label }) => label)).toHaveLength(100);
  expect(sample.reduce((sum, { weight }) => sum + weight, 0) / 40_000).toBeCloseTo(1, 1);
});

test("a replay knows no prediction or label before its time", async () => {
  const { joined } = join([
    { id: "late", time: START + 2 * HOUR, score: 0.9, features: { age: 50 } },
    { id: "early", score: 0.1, features: { age: 30 } },
    { id: "early", time: START + DAY, label: 1 },
  ]);
  async function knownAt(now) {
    const source = new FeatureReplay(joined).at(now);
    const [range] = await source.ranges(["default"], [START, START + DAY]);
    const sample = await source.sample(["default"], { from: START, to: START + DAY });
    return [range.profiles().profile("age").mean, sample.map(({ label, values }) => [label, values[0]])];
  }
  expect(await knownAt(START + HOUR)).toEqual([30, [[null, 30]]]);
  expect(await knownAt(START + DAY)).toEqual([
    40,
    [
      [true, 30],
      [null, 50],
    ],
  ]);
});
