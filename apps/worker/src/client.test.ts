import { readFileSync } from "node:fs";
import { missingForLibrdkafka, missingForTls, produceWithJava, produceWithLibrdkafka } from "@rocwatch/local-kafka";
import { beforeAll, expect, test } from "vitest";
import { onKafka, records } from "../test/on-kafka.ts";
import { sampleTopics } from "./index.ts";

onKafka({ isSecured: true, missing: missingForTls() ?? missingForLibrdkafka() }, ({ broker, monitored }) => {
  beforeAll(async () => {
    await broker().createTopics(["guarded"], 1);
    await produceWithLibrdkafka(broker().address, "guarded", ["none"], [records(1)[0].value]);
  }, 60_000);

  function access(listener, mechanism = undefined) {
    const { addresses, cert, key, username, password } = broker().security;
    const tls = { SSL: { ca: cert, cert, key }, SASL_SSL: { ca: readFileSync(cert, "utf8") } }[listener];
    return { brokers: [addresses[listener]], tls, sasl: mechanism && { mechanism, username, password } };
  }

  test.each([
    ["SSL", undefined],
    ["SASL_SSL", "plain"],
    ["SASL_SSL", "scram-sha-256"],
    ["SASL_PLAINTEXT", "scram-sha-512"],
  ])("a worker and the doctor read through %s, signing in with %s", async (listener, mechanism) => {
    const { startWorker, counts } = await monitored("guarded");
    startWorker(access(listener, mechanism));
    await counts({ tp: 1 });
    expect((await sampleTopics(access(listener, mechanism), ["guarded"], 3))[0].records).toHaveLength(1);
  });

  test.each([
    ["a wrong password", (good) => ({ sasl: { ...good.sasl, password: "wrong-s3cret" } }), /SASL SCRAM.* failed/],
    ["an unknown authority", () => ({ tls: true }), /self.signed certificate/],
  ])("%s is reported, with no secret", async (_, change, message) => {
    const { startWorker, says, logged } = await monitored("guarded");
    const good = access("SASL_SSL", "scram-sha-512");
    startWorker({ ...good, ...change(good) });
    await says("unreachable");
    expect(logged.at(-1)).toMatch(message);
    expect(logged.join()).not.toContain("s3cret");
  });

  test.each([
    ["java", produceWithJava],
    ["librdkafka", produceWithLibrdkafka],
  ])("every codec is read as %s writes it", async (topic, produceWith) => {
    await broker().createTopics([topic]);
    const values = Array.from({ length: 4000 }, (_, i) => JSON.stringify({ model: "m", score: i / 4000, label: 1 }));
    await produceWith(broker().address, topic, ["gzip", "snappy", "lz4", "zstd"], values);
    const { startWorker, counts, rejects } = await monitored(topic);
    startWorker();
    await counts({ tp: 8000, fn: 8000 });
    expect(await rejects()).toEqual([]);
  });

  test("one producer batch of very many records is read", async () => {
    await broker().createTopics(["many"], 1);
    await produceWithLibrdkafka(broker().address, "many", ["gzip"], Array(150_000).fill(records(1)[0].value));
    const { startWorker, counts } = await monitored("many");
    startWorker();
    await counts({ tp: 150_000 });
  });
});
