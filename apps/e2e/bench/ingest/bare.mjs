// A kafkajs consumer that only parses. Arguments: broker, topic, records. Prints records a second, from its first batch on.
// With --cpu, it also prints records a CPU second, start-up included.
import kafkajs from "kafkajs";

const [broker, topic, total] = process.argv.slice(2);
const kafka = new kafkajs.Kafka({ brokers: [broker], logLevel: kafkajs.logLevel.NOTHING });
const consumer = kafka.consumer({ groupId: `bare-${process.pid}` });
await consumer.connect();
await consumer.subscribe({ topic, fromBeginning: true });
let [count, first] = [0, undefined];
await consumer.run({
  async eachBatch({ batch }) {
    for (const { value } of batch.messages) JSON.parse(value.toString());
    count += batch.messages.length;
    first ??= { count, at: performance.now() };
    if (count < Number(total)) return;
    process.stdout.write(String((1000 * (count - first.count)) / (performance.now() - first.at)));
    const { user, system } = process.cpuUsage();
    if (process.argv.includes("--cpu")) process.stdout.write(` ${(1e6 * count) / (user + system)}`);
    process.exit(0);
  },
});
