// Prometheus's text format. prom-client is not used, as it merges label sets whose values contain `,name:`, and
// model names may.

export const CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8";

/** A name that ends in `_total` is a counter, and any other a gauge. */
const HELP = {
  rocwatch_metric: "A quality metric of a version over its latest window that has labels.",
  rocwatch_label_coverage_ratio: "The share of the window's predictions that were sent a label.",
  rocwatch_window_labels: "The labelled predictions behind the window's metrics.",
  rocwatch_window_end_timestamp_seconds: "Where the window ends, on the predictions' clock.",
  rocwatch_output_metric: "A metric of a version's latest outputs, which needs no labels.",
  rocwatch_feature_psi: "The PSI of a feature over a version's latest 24 hours, against its reference or first days.",
  rocwatch_feature_missing_ratio: "The share of those rows in which the feature is missing.",
  rocwatch_feature_broken: "1 while the features rule finds the feature broken.",
  rocwatch_models_outdated: "Models whose quality metrics there was no time to refresh in this scrape.",
  rocwatch_alerts_firing: "How many of a version's alerts are firing.",
  rocwatch_alert_info: "1 for each alert that is firing.",
  rocwatch_predictions_total: "Predictions counted.",
  rocwatch_labels_total: "Predictions that have got their label.",
  rocwatch_last_prediction_timestamp_seconds: "The time of a version's newest prediction.",
  rocwatch_unmatched_labels: "Ids that have a label and no prediction.",
  rocwatch_rejects: "Refused events that have not expired, whether or not their bodies are kept.",
  rocwatch_last_reject_timestamp_seconds: "When the newest of them came.",
  rocwatch_unfolded_changes: "Changes that wait to be compacted into summaries.",
  rocwatch_kafka_consumer_lag_records: "Records that a consumer group has yet to read.",
  rocwatch_kafka_passed_over_records_total: "Records that no source wanted.",
  rocwatch_kafka_read_until_timestamp_seconds: "Everything written to the topic before this time has been read.",
  rocwatch_kafka_faulty_partitions: "Partitions that have lost records, or were cut back or recreated.",
  rocwatch_kafka_workers: "Kafka workers, by state.",
  process_cpu_seconds_total: "This process's user and system CPU time.",
  process_resident_memory_bytes: "This process's resident memory.",
  process_start_time_seconds: "When this process started.",
};
type Family = keyof typeof HELP;

export type Sample = readonly [family: Family, line: string];

const escaped = (text: string): string => text.replace(/[\\"]/g, "\\$&").replaceAll("\n", "\\n");

/** A value that is not known gives no line, so that it never reads as 0. */
export function sample(family: Family, labels: Record<string, string>, value: number | null | undefined): Sample[] {
  if (value == null || !Number.isFinite(value)) return [];
  const pairs = Object.entries(labels).map(([name, text]) => `${name}="${escaped(text)}"`);
  return [[family, `${family}${pairs.length > 0 ? `{${pairs.join(",")}}` : ""} ${value}\n`]];
}

export function exposition(samples: Iterable<Sample>): string {
  const blocks = new Map<string, string>();
  for (const [family, help] of Object.entries(HELP))
    blocks.set(
      family,
      `# HELP ${family} ${help}\n# TYPE ${family} ${family.endsWith("_total") ? "counter" : "gauge"}\n`,
    );
  for (const [family, line] of samples) blocks.set(family, blocks.get(family) + line);
  return [...blocks.values()].join("");
}
