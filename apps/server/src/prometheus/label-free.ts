import { readBrokenFeatures } from "@rocwatch/alerts";
import { DAY, HOUR } from "@rocwatch/api";
import { listMetrics } from "@rocwatch/metrics/internal";
import { describesOutputs, floorTo, type History, loadMetric, readFeatures, type Version } from "@rocwatch/monitor";
import type { Tables } from "@rocwatch/store";
import { type Sample, sample } from "./exposition.ts";
import { WINDOWS } from "./windows.ts";

/** The series that need no labels. They are of a version's latest predictions, so a retired version has none. */
export async function labelFreeSamples(history: History, tables: Tables, version: Version): Promise<Sample[]> {
  if (version.newestAt < history.model.newestAt - DAY) return [];
  return [...(await outputSamples(history, version)), ...(await featureSamples(history, tables, version))];
}

async function outputSamples(history: History, { name: version, newestAt }: Version): Promise<Sample[]> {
  const [{ model, tiers }, selection] = [history, { versions: [version] }];
  const summaries = [];
  for (const { window, length, step } of WINDOWS) {
    const end = floorTo(newestAt, step) + step;
    summaries.push({
      window,
      stored: await history.summary(selection, { from: tiers.floor(end - length), to: tiers.ceil(end) }),
    });
  }
  const samples: Sample[] = [];
  for (const metric of listMetrics(model.task, describesOutputs)) {
    const read = await loadMetric(history, selection, metric);
    for (const { window, stored } of summaries)
      samples.push(
        ...sample("rocwatch_output_metric", { model: model.name, version, window, metric }, read(stored).value),
      );
  }
  return samples;
}

async function featureSamples(history: History, tables: Tables, version: Version): Promise<Sample[]> {
  const { model, features: source } = history;
  if (!(await source?.list())?.length) return [];
  const to = floorTo(version.newestAt, HOUR) + HOUR;
  const query = { model: model.name, version: version.name, from: to - DAY, to };
  const { features, rows } = await readFeatures(history, query, (versions, span) =>
    readBrokenFeatures(tables, model.id, versions, span),
  );
  if (rows === 0) return [];
  return features.flatMap(({ name: feature, psi, missing, status }) => {
    const labels = { model: model.name, version: version.name, feature };
    return [
      ...sample("rocwatch_feature_psi", labels, psi),
      ...sample("rocwatch_feature_missing_ratio", labels, missing),
      ...sample("rocwatch_feature_broken", labels, Number(status === "broken")),
    ];
  });
}
