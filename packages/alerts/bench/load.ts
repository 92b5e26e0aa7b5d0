// What it costs to keep up with 1,000 live versions, beside what it costs to ingest their events.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DAY, MINUTE } from "@rocwatch/api";
import { decodeRecord } from "@rocwatch/events";
import { ingest } from "@rocwatch/monitor";
import { compactDue } from "@rocwatch/monitor/maintenance";
import { openStore } from "@rocwatch/store";
import { randomLcg, randomNormal } from "d3-random";
import Database from "libsql";
import { Evaluator } from "../src/index.ts";

const VERSIONS = Number(process.env.ROCWATCH_BENCH_VERSIONS ?? 1000);
const PER_MINUTE = 20;
const HISTORY_DAYS = 35;
const LIVE_MINUTES = 5;

const uniform = randomLcg(1);
const normal = randomNormal.source(uniform)();
const folder = mkdtempSync(join(tmpdir(), "rocwatch-bench-"));
const file = join(folder, "store.db");
const store = await openStore(file);

async function send(models, from, to) {
  const length = ((to - from) / MINUTE) * PER_MINUTE;
  const events = models.flatMap((model) =>
    Array.from({ length }, (_, i) => {
      const label = uniform() < 0.3;
      return { model, time: from + (i * MINUTE) / PER_MINUTE, label, score: normal() + (label ? 1.5 : 0) };
    }),
  );
  await ingest(store, decodeRecord(Buffer.from(JSON.stringify(events)), { source: "http" }, { now: to }));
  await compactDue(store, Number.POSITIVE_INFINITY);
}

/** Every model gets the first one's rows, since ingesting five weeks for each would take hours. No window reaches further back. */
function copyFirstModel(now) {
  const database = new Database(file);
  database.exec(`with recursive n(i) as (select 1 union all select i + 1 from n where i + 1 < ${VERSIONS})
    insert into models (name, task, settings, revision, newest_label_at) select 'm' || i, task, settings, revision, newest_label_at from n, models`);
  const inReach = `(tier = ${DAY} or start >= ${now} - case tier when ${MINUTE} then ${DAY / 8} else ${3 * DAY} end)`;
  for (const [table, wanted] of Object.entries({ versions: "true", rule_states: "true", summaries: inReach })) {
    const columns = database.prepare(`select name from pragma_table_info('${table}') where name != 'model_id'`).all();
    const [names, values] = ["", "one."].map((prefix) => columns.map(({ name }) => prefix + name).join());
    database.exec(`insert into ${table} (model_id, ${names}) select models.id, ${values} from models, ${table} as one
      where models.name != 'm0' and one.model_id = (select id from models where name = 'm0') and ${wanted}`);
  }
  database.close();
}

async function cpuSeconds(work) {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

try {
  const start = Date.UTC(2026, 0, 1, 12, 30);
  let now = start;
  for (; now < start + HISTORY_DAYS * DAY; now += DAY) await send(["m0"], now, now + DAY);
  await new Evaluator(store, []).run(now);
  copyFirstModel(now);

  const models = Array.from({ length: VERSIONS }, (_, i) => `m${i}`);
  const evaluator = new Evaluator(store, []);
  const minutes = [];
  for (; minutes.length <= LIVE_MINUTES; now += MINUTE) {
    const ingesting = await cpuSeconds(() => send(models, now, now + MINUTE));
    minutes.push({ ingesting, testing: await cpuSeconds(() => evaluator.run(now + MINUTE)) });
  }
  const [cold, ...warm] = minutes;
  const mean = (field) => warm.reduce((sum, minute) => sum + minute[field], 0) / LIVE_MINUTES;
  console.log(
    `${VERSIONS} live versions, each with ${HISTORY_DAYS} days at ${PER_MINUTE} labels a minute. Seconds of CPU for a minute of traffic:`,
  );
  console.log(
    `  rules ${mean("testing").toFixed(1)} (target: under 60), which is ${(mean("testing") / mean("ingesting")).toFixed(2)} times ingesting and compacting it`,
  );
  console.log(
    `  rules in the first minute after a start ${cold.testing.toFixed(1)}; memory ${Math.round(process.memoryUsage().rss / 2 ** 20)} MB`,
  );
} finally {
  await store.close();
  rmSync(folder, { recursive: true, force: true });
}
