// Which features explain a drop or a drift.
import { type Alert, DAY, HOUR } from "@rocwatch/api";
import { BASELINE, causesOf, isExplainable, type SampledRow, type Span, type SummarySource } from "@rocwatch/monitor";
import { type AlertInstance, liveVersions, referenceOf, WHOLE_MODEL } from "../core/instance.ts";
import type { Incident } from "../core/state.ts";

const EXPLAINED_TYPES: Alert["type"][] = ["drop", "drift"];
const CAUSES_KEPT = 3;
/** An alert may fire on too few sampled rows to show a cause. It is then tried on windows this many times as long. */
const RETRY_AT = [4, 16];
const SHORTEST_WINDOW_MS = HOUR / 4;
/** Rows times features, on each side. It keeps a search of a wide model to about a second. */
const MOST_VALUES = 1_500_000;

export interface CauseSearch {
  alertId: string;
  instance: AlertInstance;
  incident: Incident;
  /** Each starts at the onset. They are tried in order, until one shows a cause. */
  windows: Span[];
}

/** The search that falls due while a rule tests this span of an open incident, if any. A new incident's starts at 0. */
export function dueSearch(
  alertId: string,
  instance: AlertInstance,
  incident: Incident,
  tested: Span,
): CauseSearch | undefined {
  if (!EXPLAINED_TYPES.includes(instance.rule.type)) return undefined;
  const { onset, firedAt } = incident;
  const retries = RETRY_AT.map((times) => onset + times * Math.max(firedAt - onset, SHORTEST_WINDOW_MS));
  const ends = [
    ...(tested.from === 0 ? [firedAt] : []),
    ...retries.filter((end) => end > tested.from && end <= tested.to),
  ];
  return ends.length > 0
    ? { alertId, instance, incident, windows: ends.map((to) => ({ from: onset, to })) }
    : undefined;
}

/** Evenly spaced rows. They keep their weights, as only the ratios matter. */
function thin(rows: SampledRow[], features: number): SampledRow[] {
  const stride = Math.ceil((rows.length * features) / MOST_VALUES);
  return stride > 1 ? rows.filter((_, i) => i % stride === 0) : rows;
}

/** A faulty input also changes the mix, which alone would read as if other cases were really coming. */
function withFault(cause: Alert["causes"][number], broken: readonly { feature: string; message: string }[]) {
  const fault = cause.kind === "mix" && broken.find(({ feature }) => feature === cause.feature);
  return fault ? { ...cause, message: `${fault.message} ${cause.message}` } : cause;
}

/** The sample of what the rule compared with. */
async function baselineSample(history: SummarySource, { instance, incident }: CauseSearch): Promise<SampledRow[]> {
  if (incident.against?.isReference) return (await (await referenceOf(history, instance))?.sample()) ?? [];
  const { onset, against = { from: onset - BASELINE.days * DAY, to: onset } } = incident;
  const { version } = against;
  const others = version === WHOLE_MODEL ? liveVersions(history.model).map(({ name }) => name) : version && [version];
  return (await history.features?.sample(others || instance.selection.versions, against)) ?? [];
}

/**
 * The first causes of an alert. Sampled rows have no segments, so an alert on one segment or class can name only
 * the features that were broken.
 */
export async function searchCauses(
  history: SummarySource,
  search: CauseSearch,
  readBroken: (versions: readonly string[], span: Span) => Promise<ReadonlyMap<string, string>>,
): Promise<Alert["causes"]> {
  const { features: source, model, policy } = history;
  const features = (await source?.list()) ?? [];
  if (!source || features.length === 0) return [];
  const { rule, selection, class: ofClass } = search.instance;
  const isMeasurable = selection.segment === undefined && ofClass === null && isExplainable(model.task, rule.metric);
  const baseline = isMeasurable ? thin(await baselineSample(history, search), features.length) : [];
  for (const span of search.windows) {
    const broken = [...(await readBroken(selection.versions, span))].map(([feature, message]) => ({
      feature,
      message,
    }));
    const window = baseline.length > 0 ? thin(await source.sample(selection.versions, span), features.length) : [];
    const causes: Alert["causes"] =
      window.length > 0
        ? causesOf(rule.metric, { task: model.task, policy, features, baseline, window, broken })
        : broken.map((fault) => ({ ...fault, kind: "broken", share: null, where: null }));
    if (causes.length > 0) return causes.slice(0, CAUSES_KEPT).map((cause) => withFault(cause, broken));
  }
  return [];
}
