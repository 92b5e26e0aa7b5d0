import { missingForKafka, mustSkip, startBroker } from "@rocwatch/local-kafka";
import kafkajs from "kafkajs";
import { missingBrowser } from "../support/browser.ts";
import { test } from "../support/product.ts";
import { traffic } from "../support/traffic.ts";

const ROUNDS = 100;
const DAY = 86_400_000;

test.skip(mustSkip(missingForKafka() ?? missingBrowser));

test("from a Kafka record to an open dashboard", async ({ rocwatch, page }) => {
  const broker = await startBroker();
  const producer = broker.client.producer({ createPartitioner: kafkajs.Partitioners.DefaultPartitioner });
  try {
    await broker.createTopics(["events"]);
    await producer.connect();
    const server = await rocwatch.serve(["--kafka", broker.address, "--topics", "events"]);
    const day = { model: "m", from: Date.now() - DAY / 2, to: Date.now(), length: 100_000, gap: 1.5 };
    for (const seed of [1, 2]) await server.post(traffic({ ...day, seed, version: `v${seed}` }));

    const shows = (count) =>
      page.waitForFunction(
        (title) => document.querySelector('figure[aria-label="Predictions"] span')?.title === title,
        count.toLocaleString("en"),
        { polling: 10 },
      );
    await page.goto(`${server.url}/model/?name=m`);
    await shows(200_000);
    await page.waitForTimeout(10_000);

    const live = [];
    for (let round = 1; round <= ROUNDS; round++) {
      // Uneven pauses, so that records land at every point of the page's refresh cycle.
      await page.waitForTimeout((round * 137) % 700);
      const sentAt = performance.now();
      await producer.send({
        topic: "events",
        messages: [{ value: '{"model":"m","version":"v2","score":0.9,"label":1}' }],
      });
      await shows(200_000 + round);
      live.push(performance.now() - sentAt);
    }
    const reloads = [];
    for (let round = 0; round < 9; round++) {
      const startedAt = performance.now();
      await page.reload();
      await page.locator('section[aria-label="Rolling AUC"] path.recharts-line-curve').first().waitFor();
      reloads.push(performance.now() - startedAt);
    }

    const quantile = (times, share) => Math.round(times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1]);
    const [median, slowest, reload] = [quantile(live, 0.5), quantile(live, 1), quantile(reloads, 0.5)];
    console.log(
      `Kafka record to open dashboard: median ${median} ms, slowest of ${ROUNDS} ${slowest} ms (target: 2000 ms).`,
    );
    console.log(`The median is ${(median / reload).toFixed(2)} times a reload of the same page, ${reload} ms.`);
  } finally {
    await producer.disconnect();
    await broker.destroy();
  }
});
