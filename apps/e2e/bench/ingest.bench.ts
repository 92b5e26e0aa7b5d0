import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { missingForKafka, missingForLibrdkafka, mustSkip, startBroker } from "@rocwatch/local-kafka";
import { missingForPostgres, query, startPostgres } from "@rocwatch/local-postgres";
import { test } from "../support/product.ts";
import { drain } from "./ingest/drain.ts";
import { DAY, fill, HOUR, inChunks, joined, labelled } from "./ingest/records.ts";

const INLINE = 1_500_000;
const PAIRS = 300_000;

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const PYTHON = here("../.venv/bin/python");
const run = (command, ...args) => execFileSync(command, args.map(String), { encoding: "utf8" });
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const round = (number) => Number(number.toPrecision(3)).toLocaleString("en");
const cost = ({ rate, perCore, megabytes }) =>
  `${round(rate)} records a second, ${round(perCore)} a CPU second, ${round(megabytes)} MB`;
const times = (a, b, target) => `${(a / b).toFixed(2)} times${target ? ` (target: ${target})` : ""}`;

test.skip(mustSkip(missingForKafka() ?? missingForLibrdkafka() ?? missingForPostgres()));

let broker;
const bare = () => Number(run(process.execPath, here("ingest/bare.mjs"), broker.address, "inline", INLINE));

test.beforeAll(async () => {
  broker = await startBroker();
  await fill(broker, "inline", labelled(INLINE, HOUR));
  for (const [topic, events] of Object.entries(joined(PAIRS, HOUR))) await fill(broker, topic, events);
  // The broker's own code is slow until it has been compiled.
  bare();
});
test.afterAll(() => broker?.destroy());

/** A fast run is worth nothing unless it has counted everything. */
async function expectLabelled(rocwatch, store, count) {
  const server = await rocwatch.serve(["--store", store]);
  expect(await server.get("metrics?model=fraud")).toMatchObject({ predictions: count, labelled: count });
  await server.stop();
}

/** Of a compact copy, which leaves out the pages that the waiting changes had. */
function bytesOf(rocwatch, store) {
  expect(rocwatch.run(["backup", `${store}.copy`, "--store", store]).status).toBe(0);
  return statSync(join(rocwatch.folder, `${store}.copy`)).size;
}

test("inline labels, no ids", async ({ rocwatch }) => {
  run("python3", "-m", "venv", here("../.venv"));
  run(PYTHON, "-m", "pip", "install", "-q", "-r", here("ingest/requirements.txt"));
  const rounds = [];
  for (const store of ["1.db", "2.db", "3.db"]) {
    const river = Number(run(PYTHON, here("ingest/river_consumer.py"), broker.address, "inline", INLINE));
    rounds.push({ river, bare: bare(), ...(await drain({ rocwatch, broker }, ["inline"], INLINE, store)) });
  }
  await expectLabelled(rocwatch, "3.db", INLINE);
  const mid = Object.fromEntries(Object.keys(rounds[0]).map((key) => [key, median(rounds.map((one) => one[key]))]));
  console.log(`Inline: ${cost(mid)}.`);
  console.log(`  Bare kafkajs, ${round(mid.bare)}: ${times(mid.rate, mid.bare, 0.5)}.`);
  console.log(`  confluent-kafka and River, ${round(mid.river)}: ${times(mid.rate, mid.river, 1)}.`);
});

test("joined by random UUID, two segments", async ({ rocwatch }) => {
  const postgres = await startPostgres();
  try {
    const baseline = median([bare(), bare(), bare()]);
    console.log(`Bare kafkajs: ${round(baseline)} records a second.`);
    for (const [name, store, workers, target] of [
      ["SQLite", "joined.db", 1, 0.1],
      ["PostgreSQL, one worker", await postgres.createDatabase(), 1],
      ["PostgreSQL, three workers", await postgres.createDatabase(), 3],
    ]) {
      const result = await drain({ rocwatch, broker }, ["predictions", "labels"], 2 * PAIRS, store, workers);
      await expectLabelled(rocwatch, store, PAIRS);
      const bytes = target
        ? statSync(join(rocwatch.folder, store)).size
        : Number((await query(store, "select pg_total_relation_size('joins') as size"))[0].size);
      console.log(
        `Joined, ${name}: ${cost(result)}; ${times(result.rate, baseline, target)}; ${round(bytes / PAIRS)} bytes an id.`,
      );
    }
  } finally {
    await postgres.destroy();
  }
});

test("labels for predictions spread over 45 days", async ({ rocwatch }) => {
  const old = joined(PAIRS, 45 * DAY);
  await fill(broker, "old-predictions", old.predictions);
  await fill(broker, "old-shuffled", old.shuffled);
  const rates = [];
  for (const prefix of ["", "old-"]) {
    const store = `${prefix}labels.db`;
    await drain({ rocwatch, broker }, [`${prefix}predictions`], PAIRS, store);
    // Its last changes are compacted before the clock starts.
    await expectFolded(await rocwatch.serve(["--store", store])).then((server) => server.stop());
    const startedAt = performance.now();
    const { rate } = await drain({ rocwatch, broker }, [`${prefix}shuffled`], PAIRS, store);
    await expectFolded(await rocwatch.serve(["--store", store])).then((server) => server.stop());
    rates.push({ rate, seconds: (performance.now() - startedAt) / 1000 });
    await expectLabelled(rocwatch, store, PAIRS);
  }
  const [fresh, late] = rates;
  console.log(
    `Shuffled labels: ${round(fresh.rate)} a second over an hour, ${round(late.rate)} over 45 days; ${times(late.rate, fresh.rate, 0.5)}.`,
  );
  console.log(
    `  From start-up until all are compacted: ${round(fresh.seconds)} s and ${round(late.seconds)} s; ${times(fresh.seconds, late.seconds)}.`,
  );
});

async function expectFolded(server) {
  const metrics = async () => (await fetch(`${server.url}/metrics`)).text();
  await expect.poll(metrics, { intervals: [200], timeout: 300_000 }).toMatch(/^rocwatch_unfolded_changes 0$/m);
  return server;
}

test("a 30-day report and series, at ten times the traffic", async ({ rocwatch }) => {
  const server = await rocwatch.serve();
  const sizes = { small: 300_000, large: 3_000_000 };
  for (const [model, count] of Object.entries(sizes)) {
    for (const events of inChunks(labelled(count, 30 * DAY, model), 20_000)) await server.post(events);
  }
  await expectFolded(server);
  // Ranges of other lengths have other days, so little that the server remembers is of use.
  for (const [route, target, daysLess = 0] of [
    ["metrics?", 1.5, 1],
    ["metrics?", 1.5],
    ["series?metric=auc&step=1d&", 1.5],
    ["series?metric=auc&step=6h&window=1d&", 1.5],
    ["series?metric=auc&step=1h&"],
  ]) {
    const taken = { small: [], large: [] };
    for (let i = 0; i < 7; i++) {
      for (const model of Object.keys(sizes)) {
        const startedAt = performance.now();
        expect(
          (await server.get(`${route}model=${model}&from=now-${30 - daysLess * i}d&to=now`)).error,
        ).toBeUndefined();
        taken[model].push(performance.now() - startedAt);
      }
    }
    const [small, large] = [median(taken.small), median(taken.large)];
    const asked = `${route.slice(0, -1)}${daysLess ? ", another range each time" : ""}`;
    console.log(`${asked}: ${round(small)} ms, and ${round(large)} ms; ${times(large, small, target)}.`);
  }
  console.log(`The summaries of both take ${round(bytesOf(rocwatch, ".rocwatch/store.db") / 1e6)} MB.`);
});

test("a backlog ten times as long, its labels shuffled", async ({ rocwatch }) => {
  const results = [];
  for (const count of [100_000, 1_000_000]) {
    const { predictions, shuffled } = joined(count, DAY);
    const topics = [`predictions-${count}`, `labels-${count}`];
    await fill(broker, topics[0], predictions.splice(0));
    await fill(broker, topics[1], shuffled.splice(0));
    results.push(await drain({ rocwatch, broker }, topics, 2 * count, `${count}.db`));
    await expectLabelled(rocwatch, `${count}.db`, count);
    console.log(`A backlog of ${round(2 * count)}: ${cost(results.at(-1))}.`);
  }
  console.log(`  ${times(results[1].megabytes, results[0].megabytes, "1.3, and under 700 MB")} the memory.`);
});
