import { readVersionStatus } from "@rocwatch/alerts";
import { baselinePeriod, type ModelInfo, writeTime } from "@rocwatch/api";
import {
  type History,
  leadingVersion,
  MonitorError,
  type Reader,
  readHeadline,
  staleAfter,
  type Version,
  writeSettled,
} from "@rocwatch/monitor";
import type { Tables } from "@rocwatch/store";

const WORST_FIRST: ModelInfo["status"][] = ["firing", "stale", "unlabelled", "learning", "ok"];

interface Described {
  revision: number;
  info: ModelInfo;
  staleAt: number;
}

/** Each model with its health. A model is described again only when it has changed. */
export class Overview {
  readonly #reader: Reader;
  readonly #described = new Map<string, Described>();

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  async models(now: number, only?: string): Promise<ModelInfo[]> {
    const models: ModelInfo[] = [];
    const revisions = await this.#reader.revisions();
    for (const name of this.#described.keys()) if (!revisions.has(name)) this.#described.delete(name);
    for (const [name, revision] of revisions) {
      if (only !== undefined && name !== only) continue;
      const cached = this.#described.get(name);
      const described =
        cached?.revision === revision ? cached : await this.#reader.read(name, describe).catch(ifDeleted);
      if (!described) continue;
      this.#described.set(name, described);
      const { info, staleAt } = described;
      const status = info.status === "firing" ? "firing" : "stale";
      models.push(now > staleAt ? { ...info, status, isLive: false } : info);
    }
    return models.sort((a, b) => WORST_FIRST.indexOf(a.status) - WORST_FIRST.indexOf(b.status));
  }
}

/** A model may be deleted between being listed and being read. */
function ifDeleted(error: unknown): undefined {
  if (!(error instanceof MonitorError && error.code === "not-found")) throw error;
}

function totals(versions: Version[]) {
  return {
    predictions: versions.reduce((sum, version) => sum + version.predictions, 0),
    labelled: versions.reduce((sum, version) => sum + version.labelled, 0),
    firstPredictionAt: writeTime(
      versions.reduce((first, version) => Math.min(first, version.firstAt), Number.POSITIVE_INFINITY),
    ),
    lastPredictionAt: writeTime(versions.reduce((last, version) => Math.max(last, version.newestAt), 0)),
  };
}

async function describe(history: History, tables: Tables): Promise<Described> {
  const { model, tiers } = history;
  const standings = await readVersionStatus(tables, model);
  const firing = model.versions.findLast(({ name }) => standings.get(name)?.firing);
  const shown = firing ?? (await leadingVersion(history));
  const quiet =
    shown.labelled === 0 && history.policy.otherwise !== "prediction"
      ? "unlabelled"
      : standings.get(shown.name)?.baseline
        ? "ok"
        : "learning";
  const info: ModelInfo = {
    model: model.name,
    task: model.task,
    status: firing ? "firing" : quiet,
    isLive: model.versions.some(
      ({ newestAt, backfilledPredictionsUntil }) =>
        newestAt === model.newestAt && newestAt !== backfilledPredictionsUntil,
    ),
    versions: model.versions.map(({ name }) => name),
    versionDetails: model.versions.map((version) => ({
      version: version.name,
      shadow: version.shadow,
      ...totals([version]),
      baseline: standings.get(version.name)?.baseline ?? null,
    })),
    ...totals(model.versions),
    features: (await history.features?.list())?.length ?? 0,
    unmatchedLabels: model.unmatchedLabels,
    settledUntil: writeSettled(history),
    detail: { minutesFrom: writeTime(tiers.minutesFrom), hoursFrom: writeTime(tiers.hoursFrom) },
    headline: await readHeadline(history, shown, baselinePeriod(standings.get(shown.name)?.baseline)),
  };
  return { revision: model.revision, info, staleAt: await staleAfter(history) };
}
