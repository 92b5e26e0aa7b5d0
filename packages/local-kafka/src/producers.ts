// Other clients than kafkajs, for tests of what they write.
import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import which from "which";
import { brokerClasspath } from "./jars.ts";

async function feed(command: string, args: string[], lines: string[]): Promise<void> {
  const running = promisify(execFile)(command, args);
  running.child.stdin?.end(lines.join("\n"));
  await running;
}

/** Sends each value once under each codec, through Apache's Java client. */
export async function produceWithJava(address: string, topic: string, codecs: string[], values: string[]) {
  const source = fileURLToPath(new URL("../java/Produce.java", import.meta.url));
  await feed(
    "java",
    ["-XX:TieredStopAtLevel=1", "-cp", await brokerClasspath(), source, address, topic, ...codecs],
    values,
  );
}

/** The same through librdkafka, which is also behind Python's confluent-kafka. */
export async function produceWithLibrdkafka(address: string, topic: string, codecs: string[], values: string[]) {
  const largeBatches = ["batch.num.messages", "queue.buffering.max.messages"].map((key) => `-X${key}=1000000`);
  largeBatches.push("-Xbatch.size=20000000", "-Xmessage.max.bytes=20000000", "-Xlinger.ms=500");
  for (const codec of codecs)
    await feed("kcat", ["-b", address, "-P", "-t", topic, "-z", codec, ...largeBatches], values);
}

export function missingForLibrdkafka(): string | undefined {
  return which.sync("kcat", { nothrow: true })
    ? undefined
    : "librdkafka is run through kcat (apt-get install kcat, or brew install kcat)";
}
