import { readdirSync } from "node:fs";
import { expect } from "@playwright/test";
import { missingForKafka, mustSkip } from "@rocwatch/local-kafka";
import getPort from "get-port";
import { produce, test } from "../support/kafka.ts";

test.skip(mustSkip(missingForKafka()));

test("doctor shows a wrong mapping, and once it is mended the rejects are replayed", async ({ rocwatch, broker }) => {
  await broker.createTopics(["risk"], 1);
  const risks = Array.from({ length: 9 }, (_, i) => ({
    key: `tx-${i}`,
    value: JSON.stringify({ type: i < 8 ? "risk" : "ping", out: { p: i / 10 } }),
  }));
  await produce(broker, "risk", risks);
  const configure = (score, topics = "", address = broker.address) =>
    rocwatch.write(
      "rocwatch.yaml",
      `kafka: { brokers: ["${address}"], group: risk${topics} }\nsources: [{ topic: risk, model: m, where: { type: risk }, map: { id: $key, score: ${score} } }]`,
    );

  configure("out.proba", ", topics: [outcomes]");
  const wrong = rocwatch.run(["doctor"]);
  expect(wrong.status).toBe(1);
  expect(wrong.stdout).toMatch(/FAIL +Topic outcomes does not exist/);
  expect(wrong.stdout).toMatch(
    /FAIL +partition 0, offset 7: rejected: out.proba is missing: out has "p"\n +partition 0, offset 8: passed over\n$/,
  );
  expect(readdirSync(rocwatch.folder)).toEqual(["rocwatch.yaml"]);

  const first = await rocwatch.serve();
  await expect.poll(() => first.get("status")).toMatchObject({ rejects: 8, workers: [{ passedOver: 1 }] });
  await first.stop();
  expect(rocwatch.run(["replay"]).stdout).toBe(
    "Replayed 8: 0 accepted, 0 already there, 0 passed over, 8 still rejected.\n",
  );

  configure("out.p");
  const mended = rocwatch.run(["doctor"]);
  expect(mended.status).toBe(0);
  expect(mended.stdout).toMatch(/rejects: 8.*offset 7: prediction {"model":"m".*"id":"tx-7".*"score":0.7}/s);
  expect(mended.stdout).toMatch(/"time":"\d{4}-\d\d-\d\dT[\d:.]+Z"/);
  const server = await rocwatch.serve();
  expect(rocwatch.run(["replay", "--url", server.url, "--topic", "risk"]).stdout).toMatch(/^Replayed 8: 8 accepted/);
  expect(rocwatch.run(["replay", "--url", server.url]).stdout).toMatch(/^Replayed 0/);
  expect((await server.get("metrics?model=m")).predictions).toBe(8);

  configure("out.p", "", `127.0.0.1:${await getPort()}`);
  expect(rocwatch.run(["doctor"])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/FAIL +Kafka at .*ECONNREFUSED/),
  });
});
