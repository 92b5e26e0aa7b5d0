import { expect } from "@playwright/test";
import { test } from "../support/product.ts";
import { traffic } from "../support/traffic.ts";

const MODELS = 500;
const DAY = 86_400_000;

test("a Prometheus scrape of 500 models, beside the dashboard's overview of them", async ({ rocwatch }) => {
  const { url, post } = await rocwatch.serve();
  const now = Date.now();
  const events = (seed, length) => traffic({ seed, model: `m${seed}`, from: now - DAY, to: now, length, gap: 1.5 });
  for (let seed = 0; seed < MODELS; seed++) await post(events(seed, 1000).map(({ id: _, ...event }) => event));

  async function timed(path) {
    const startedAt = performance.now();
    const text = await (await fetch(url + path)).text();
    return { ms: Math.round(performance.now() - startedAt), text };
  }
  const isFolded = async () => (await timed("/metrics")).text.includes("rocwatch_unfolded_changes 0\n");
  await expect.poll(isFolded, { timeout: 300_000 }).toBe(true);
  await post(Array.from({ length: MODELS }, (_, seed) => events(seed, 1)).flat());

  const round = [];
  do round.push(await timed("/metrics"));
  while (!round.at(-1).text.includes("rocwatch_models_outdated 0\n"));
  const [unchanged, overview] = [await timed("/metrics"), await timed("/api/v1/models")];
  const slowest = Math.max(...round.map(({ ms }) => ms));
  const share = (ms) => `${ms} ms, ${(ms / overview.ms).toFixed(2)} of the overview's ${overview.ms} ms`;
  console.log(`${unchanged.text.match(/^\w/gm).length} series in ${(unchanged.text.length / 1e6).toFixed(1)} MB`);
  console.log(`All changed: ${round.length} scrapes to refresh them, the slowest ${share(slowest)}`);
  console.log(`None changed: ${share(unchanged.ms)}`);
});
