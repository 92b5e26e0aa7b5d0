import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { missingForKafka, missingForLibrdkafka, mustSkip, startBroker } from "@rocwatch/local-kafka";
import { randomLcg, randomNormal } from "d3-random";
import { test } from "../support/product.ts";
import { drain } from "./ingest/drain.ts";
import { DAY, fill, HOUR, inChunks, labelled } from "./ingest/records.ts";

/** Shrinks every benchmark here, for a quick run. */
const SCALE = Number(process.env.ROCWATCH_BENCH_SCALE ?? 1);
const BARE = fileURLToPath(new URL("ingest/bare.mjs", import.meta.url));

const round = (number) => Number(number.toPrecision(3)).toLocaleString("en");
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Of every five features, two are full-precision numbers, and the others a price, a count and one of 12 categories. */
function* withFeatures(events, count) {
  const uniform = randomLcg(count);
  const normal = randomNormal.source(uniform)();
  const draws = [
    normal,
    uniform,
    () => Math.round(100 * Math.exp(4 + normal())) / 100,
    () => Math.floor(50 * uniform()),
    () => `category-${Math.floor(12 * uniform())}`,
  ];
  const names = Array.from({ length: count }, (_, i) => `feature${i}`);
  for (const event of events) {
    const features = {};
    for (const [i, name] of names.entries()) features[name] = draws[i % draws.length]();
    yield { ...event, features };
  }
}

async function compacted(server) {
  const metrics = async () => (await fetch(`${server.url}/metrics`)).text();
  await expect.poll(metrics, { intervals: [1000], timeout: 600_000 }).toMatch(/^rocwatch_unfolded_changes 0$/m);
}

test("Kafka to durable profiles, 20 features", async ({ rocwatch }) => {
  test.skip(mustSkip(missingForKafka() ?? missingForLibrdkafka()));
  const [broker, total] = [await startBroker(), 1_000_000 * SCALE];
  try {
    await fill(broker, "features", withFeatures(labelled(total, HOUR), 20));
    const runBare = () => execFileSync(process.execPath, [BARE, broker.address, "features", String(total), "--cpu"]);
    // The broker's own code is slow until it has been compiled.
    runBare();
    const [bareRate, barePerCore] = String(runBare()).split(" ").map(Number);
    const { rate, perCore, megabytes } = await drain({ rocwatch, broker }, ["features"], total, "kafka.db");
    const server = await rocwatch.serve(["--store", "kafka.db"]);
    expect((await server.get("features?model=fraud")).rows).toBe(total);
    console.log(`${round(rate)} records a second, ${round(perCore)} a CPU second, ${round(megabytes)} MB.`);
    console.log(`Bare kafkajs: ${round(bareRate)} a second, ${round(barePerCore)} a CPU second.`);
    console.log(`  ${round(rate / bareRate)} times, and ${round(perCore / barePerCore)} by CPU time (target: 0.35).`);
  } finally {
    await broker.destroy();
  }
});

test("disk, 50 features for 90 days", async ({ rocwatch }) => {
  // At 600 rows an hour, the profiles and samples are full. Events have no ids, whose rows would be there anyway.
  const days = Math.max(Math.round(90 * SCALE), 5);
  const sizes = [];
  for (const [store, count] of [
    ["without.db", 0],
    ["with.db", 50],
  ]) {
    const server = await rocwatch.serve(["--store", store]);
    const events = labelled(days * 24 * 600, days * DAY);
    for (const chunk of inChunks(count ? withFeatures(events, count) : events, 5000)) await server.post(chunk);
    await compacted(server);
    await server.stop();
    expect(rocwatch.run(["backup", `${store}.copy`, "--store", store]).status).toBe(0);
    sizes.push(statSync(join(rocwatch.folder, `${store}.copy`)).size);
  }
  console.log(`${days} days of features take ${round((sizes[1] - sizes[0]) / 1e6)} MB (target: 300 for 90 days).`);
});

test("/features and /explain at ten times the traffic", async ({ rocwatch }) => {
  const server = await rocwatch.serve();
  const sizes = { small: 200_000 * SCALE, large: 2_000_000 * SCALE };
  const changeAt = Date.now() - DAY;
  function* worsened(events) {
    for (const event of events) {
      const isWorse = event.time > changeAt && event.features.feature3 < 15;
      yield isWorse ? { ...event, score: 1 - event.score } : event;
    }
  }
  for (const [model, count] of Object.entries(sizes)) {
    const events = worsened(withFeatures(labelled(count, 9 * DAY, model), 20));
    for (const chunk of inChunks(events, 10_000)) await server.post(chunk);
  }
  await compacted(server);
  for (const route of ["features", "explain"]) {
    const taken = { small: [], large: [] };
    // Each request has another range, so that no search is answered from the cache.
    for (let hours = 24; hours > 17; hours--) {
      for (const model of Object.keys(sizes)) {
        const startedAt = performance.now();
        const answer = await server.get(`${route}?model=${model}&from=now-${hours}h`);
        taken[model].push(performance.now() - startedAt);
        if (route === "explain") expect(answer.causes[0].feature).toBe("feature3");
        else expect(answer.features).toHaveLength(20);
      }
    }
    const [small, large] = [median(taken.small), median(taken.large)];
    console.log(`/${route}: ${round(small)} ms, and ${round(large)} ms; ${round(large / small)} times (target: 1.5).`);
  }
});
