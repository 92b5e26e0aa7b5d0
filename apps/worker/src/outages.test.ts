import { expect, onTestFinished, test } from "vitest";
import { connected, eventually, onKafka, records } from "../test/on-kafka.ts";
import { sampleTopics } from "./index.ts";

onKafka({ isPrivate: true }, ({ broker, produce, monitored }) => {
  test("the doctor's sample needs no group coordinator, which a fresh broker has not loaded", async () => {
    await broker().createTopics(["fresh"]);
    await produce("fresh", records(20));
    expect(await sampleTopics({ brokers: [broker().address] }, ["fresh", "absent"], 3)).toMatchObject([
      { partitions: 3, records: { length: 3 }, faults: [] },
      { partitions: 0 },
    ]);
    expect(await (await connected(broker().client.admin())).listTopics()).toEqual(["fresh"]);
  });

  test("a partition without a leader stops no other, and is a fault only in a topic of ours", async () => {
    await broker().createTopics(["healthy"]);
    await produce("healthy", records(4));
    const peer = await broker().startPeer();
    onTestFinished(peer.destroy);
    const admin = await connected(broker().client.admin());
    const replicaAssignment = [1, 2].map((node, partition) => ({ partition, replicas: [node] }));
    await eventually(async () => {
      await admin.createTopics({ waitForLeaders: false, topics: [{ topic: "split", replicaAssignment }] });
      await admin.fetchTopicOffsets("split");
    });
    await produce(
      "split",
      [0, 0, 1].map((partition) => ({ ...records(1)[0], partition })),
    );
    await peer.stop();

    const [healthy, split] = [await monitored("healthy"), await monitored("split")];
    healthy.startWorker();
    split.startWorker();
    await healthy.counts({ tp: 4 });
    await healthy.says("reading");
    await split.counts({ tp: 2 });
    const message = expect.stringMatching(/^Partition 1 of topic split has no leader/);
    await eventually(async () => expect(await split.workers()).toMatchObject([{ state: "failing", message }]));
    expect((await sampleTopics({ brokers: [broker().address] }, ["split"], 3))[0]).toMatchObject({
      records: { length: 2 },
      faults: [expect.stringMatching(/Partition 1 .* no leader/)],
    });
  });

  test("a dead broker is reported, and reading resumes when it is back", async () => {
    await broker().createTopics(["outage"]);
    await produce("outage", records(1));
    const { startWorker, counts, says, logged, workers } = await monitored("outage");
    startWorker();
    await counts({ tp: 1 });
    await broker().stop();
    await says("unreachable");
    expect(await workers()).toMatchObject([{ lag: null }]);
    expect(logged).toContainEqual(expect.stringContaining(`Cannot reach Kafka at ${broker().address}`));
    await broker().start();
    await eventually(() => broker().createTopics(["outage"]));
    await produce("outage", records(1));
    await counts({ tp: 2 });
    await says("reading");
  });
});
