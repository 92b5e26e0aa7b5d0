// Logs a regression model's predictions to Kafka, and their labels afterwards.
import { randomUUID } from "node:crypto";
import kafkajs from "kafkajs";

const brokers = (process.env.ROCWATCH_KAFKA ?? "127.0.0.1:9092").split(",");
const producer = new kafkajs.Kafka({ brokers }).producer({
  createPartitioner: kafkajs.Partitioners.DefaultPartitioner,
});
await producer.connect();

function log(topic: string, events: object[]) {
  const messages = events.map((event) => ({ value: JSON.stringify({ model: "delivery-time", ...event }) }));
  return producer.send({ topic, messages });
}

const predictMinutes = (km: number): number => 8 + 3 * km;
const orders = Array.from({ length: 500 }, () => {
  const km = 10 * Math.random();
  return { id: randomUUID(), km, minutes: 4 + 3 * km + 10 * Math.random() };
});

// When the model answers.
const predictions = orders.map(({ id, km }) => ({ id, version: "v1", value: predictMinutes(km) }));
await log("predictions", predictions);

// When the order has arrived: later and in another program, if need be.
const labels = orders.map(({ id, minutes }) => ({ id, label: minutes }));
await log("labels", labels);

await producer.disconnect();
const squares = orders.reduce((sum, { km, minutes }) => sum + (predictMinutes(km) - minutes) ** 2, 0);
console.log("RMSE", Math.sqrt(squares / orders.length));
