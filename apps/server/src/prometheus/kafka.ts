import { topicsInUse } from "@rocwatch/alerts";
import { readWorkers } from "@rocwatch/monitor";
import type { Tables } from "@rocwatch/store";
import { type Sample, sample } from "./exposition.ts";

/** A group keeps its series after its last worker has stopped, for as long as one of its topics is in use. */
export async function kafkaSamples(tables: Tables, now: number): Promise<Sample[]> {
  const workers = await readWorkers(tables, now);
  const passedOver = await tables.offsets.passedOver();
  const partitions = await tables.modelTopics.allPartitions();
  const topics = topicsInUse(partitions, now);
  const samples = topics.map(({ group, topic, readUntil }) =>
    sample("rocwatch_kafka_read_until_timestamp_seconds", { group, topic }, readUntil > 0 ? readUntil / 1000 : null),
  );
  for (const group of new Set([...workers, ...topics].map(({ group }) => group))) {
    const members = workers.filter((worker) => worker.group === group);
    const own = partitions.filter((partition) => partition.group === group);
    samples.push(
      sample("rocwatch_kafka_consumer_lag_records", { group }, members[0]?.lag),
      sample("rocwatch_kafka_passed_over_records_total", { group }, passedOver.get(group) ?? 0),
      sample("rocwatch_kafka_faulty_partitions", { group }, own.filter(({ fault }) => fault !== null).length),
    );
    for (const state of new Set(["reading", ...members.map((worker) => worker.state)])) {
      const count = members.filter((worker) => worker.state === state).length;
      samples.push(sample("rocwatch_kafka_workers", { group, state }, count));
    }
  }
  return samples.flat();
}
