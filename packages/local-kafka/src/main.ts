import { once } from "node:events";
import { Command } from "commander";
import { startBroker } from "./broker.ts";
import { KAFKA_VERSION } from "./jars.ts";

const TOPICS = ["predictions", "labels"];

const program = new Command("npm run kafka --")
  .description("Run a one-node Apache Kafka on this machine. Its data is deleted when it stops.")
  .option("--port <port>", "where it listens", "9092")
  .parse();

try {
  const { port } = program.opts<{ port: string }>();
  if (!/^\d+$/.test(port) || Number(port) < 1024 || Number(port) > 65_535) {
    throw new Error(`--port must be from 1024 to 65535, got ${port}`);
  }
  console.error(`Starting Apache Kafka ${KAFKA_VERSION}. The first start fetches it through Maven.`);
  const interrupted = Promise.race(["SIGINT", "SIGTERM"].map((signal) => once(process, signal)));
  // npm passes on a signal that the terminal has already sent, and the second must not cut the clean-up short.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});
  const broker = await startBroker(Number(port));
  try {
    await broker.createTopics(TOPICS);
    console.log(
      `Kafka is ready. In another terminal:\n  npm start -- --kafka ${broker.address} --topics ${TOPICS.join(",")}`,
    );
    await interrupted;
  } finally {
    await broker.destroy();
  }
} catch (error) {
  program.error(`error: ${error instanceof Error ? error.message : error}`);
}
