import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";

/**
 * Has workers read `total` records into a store, and times them from their first commit to their last.
 * A worker tells Kafka of an offset only once its counts are on disk, so that is what is watched.
 */
export async function drain({ rocwatch, broker }, topics, total, store, count = 1) {
  const group = randomUUID();
  const flags = ["worker", "--kafka", broker.address, "--topics", topics.join(), "--group", group, "--store", store];
  const workers = Array.from({ length: count }, () => rocwatch.start(flags));
  const admin = broker.client.admin();
  await admin.connect();
  let [read, first] = [0, undefined];
  while (read < total) {
    await sleep(50);
    const partitions = (await admin.fetchOffsets({ groupId: group })).flatMap((topic) => topic.partitions);
    read = partitions.reduce((sum, { offset }) => sum + Math.max(Number(offset), 0), 0);
    if (read > 0) first ??= { read, at: performance.now() };
  }
  const rate = (1000 * (read - first.read)) / (performance.now() - first.at);
  const proc = (file) => workers.map(({ pid }) => readFileSync(`/proc/${pid}/${file}`, "utf8"));
  const megabytes = Math.max(...proc("status").map((text) => Number(/VmHWM:\s*(\d+)/.exec(text)[1]) / 1024));
  // User and system time, in hundredths of a second.
  const ticks = proc("stat").flatMap((text) => text.split(" ").slice(13, 15));
  const perCore = (100 * total) / ticks.reduce((sum, tick) => sum + Number(tick), 0);
  await admin.disconnect();
  for (const worker of workers) expect(await worker.stop()).toBe(0);
  return { rate, megabytes, perCore };
}
