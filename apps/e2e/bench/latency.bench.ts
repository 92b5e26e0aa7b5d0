import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";
import { missingForKafka, missingForLibrdkafka, mustSkip, startBroker } from "@rocwatch/local-kafka";
import { missingBrowser } from "../support/browser.ts";
import { test } from "../support/product.ts";
import { drain } from "./ingest/drain.ts";
import { asLines, fill, HOUR, joined, labelled, producer } from "./ingest/records.ts";

const SECONDS = 30;
/** The load comes all at once, to a process whose code is not compiled yet. */
const COLD_SECONDS = 10;
const TICK_MS = 50;

test.skip(mustSkip(missingForKafka() ?? missingForLibrdkafka() ?? missingBrowser));

let broker;
test.beforeAll(async () => {
  broker = await startBroker();
});
test.afterAll(() => broker?.destroy());

/** That many records. Those of `joined` take turns, a prediction and then its label. */
const KINDS = {
  inline: (count) => [...labelled(count, HOUR)],
  joined(count) {
    const { predictions, labels } = joined(Math.ceil(count / 2), HOUR);
    return predictions.flatMap((prediction, i) => [prediction, labels[i]]);
  },
};

const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

/** Notes in the page when its count of predictions changes. */
function watchCount() {
  window.shown = [];
  setInterval(() => {
    const count = Number(document.querySelector('figure[aria-label="Predictions"] span')?.title.replaceAll(",", ""));
    if (count > (window.shown.at(-1)?.count ?? 0)) window.shown.push({ count, at: Date.now() });
  }, 20);
}

for (const [kind, records] of Object.entries(KINDS)) {
  test(`from a Kafka record to an open dashboard, under half of the full ${kind} load`, async ({ rocwatch, page }) => {
    const backlog = kind === "inline" ? 1_000_000 : 300_000;
    await fill(broker, `${kind}-backlog`, records(backlog));
    const { rate: full } = await drain({ rocwatch, broker }, [`${kind}-backlog`], backlog, "full.db");

    // Written out beforehand, so that making them takes nothing from the cores. Their time is that of their record.
    const perTick = 2 * Math.round((full * TICK_MS) / 4000);
    const all = records((perTick * SECONDS * 1000) / TICK_MS).map(({ time: _, ...event }) => event);
    const ticks = [];
    while (all.length > 0) ticks.push(Buffer.from(asLines(all.splice(-perTick))));
    await broker.createTopics([kind]);
    const server = await rocwatch.serve(["--kafka", broker.address, "--topics", kind, "--group", kind]);
    await server.post([{ model: "fraud", version: "v1", score: 0.5, label: 1 }]);
    await expect.poll(server.log).toContain(`Reading ${kind}`);
    await page.goto(`${server.url}/model/?name=fraud`);
    await page.evaluate(watchCount);
    await page.waitForFunction(() => window.shown.length > 0);

    const { input, done } = producer(broker, kind);
    const startedAt = Date.now();
    // Each is timed from when it was due, so a producer that is held up hides nothing.
    const sent = ticks.map((_, i) => ({
      at: startedAt + i * TICK_MS,
      count: 1 + (i + 1) * (kind === "inline" ? perTick : perTick / 2),
    }));
    for (const [i, bytes] of ticks.entries()) {
      await sleep(Math.max(sent[i].at - Date.now(), 0));
      input.write(bytes);
    }
    input.end();
    await done;
    await page.waitForFunction((count) => window.shown.at(-1).count === count, sent.at(-1).count, { timeout: 120_000 });

    const shown = await page.evaluate(() => window.shown);
    const waits = sent.map(({ at, count }) => shown.find((seen) => seen.count >= count).at - at);
    const warm = waits.slice((COLD_SECONDS * 1000) / TICK_MS);
    console.log(
      `At ${(perTick * 1000) / TICK_MS} ${kind} records a second, half of ${Math.round(full)}: median ${quantile(warm, 0.5)} ms, 99th percentile ${quantile(warm, 0.99)} ms (target: 2000 ms), and ${quantile(waits, 0.99)} ms with the cold start.`,
    );
  });
}
