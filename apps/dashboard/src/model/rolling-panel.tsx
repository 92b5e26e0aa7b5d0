import { MetricChart } from "../charts/metric-chart.tsx";
import { useApiEach } from "../data/api.ts";
import { REASONS, styleOf } from "../shape/metrics.ts";
import { toRows } from "../shape/series-rows.ts";
import { chooseSteps, writeRange } from "../shape/view.ts";
import { VersionName } from "../ui/figures.tsx";
import { Message, Panel, Pending } from "../ui/panel.tsx";
import { perVersion, type Scope } from "./scope.ts";

const ESTIMATE_CAVEAT = " The estimate needs no labels, and so cannot see a change in what the scores mean.";

export function RollingPanel({ scope }: { scope: Scope }) {
  const { model, view, range, now, versions, go } = scope;
  const { metric } = model.headline;
  const { title, method, format } = styleOf(metric);
  const { step, windows, window: automatic } = chooseSteps(range, model);
  const window = windows.find((one) => one === view.window) ?? automatic;
  const queries = useApiEach("series", perVersion(scope, { metric, step, window }));
  const estimates = useApiEach(
    "series",
    metric === "auc" ? perVersion(scope, { metric: "estimatedAuc", step, window }) : [],
  );
  // The estimates' columns follow the versions' own.
  const rows = toRows(
    [...queries, ...estimates].map(({ data }) => data),
    range,
    now,
  );
  const hasEstimate = estimates.some(({ data }) => data?.points.some((point) => point.value !== null));

  const points = queries.flatMap(({ data }) => data?.points ?? []);
  const reason = points.find((point) => point.labelled > 0)?.reason ?? "no-labels";
  const judged = versions.find(({ version }) => version === model.headline.version) ?? versions.at(-1);
  const reference = judged?.baseline ? { version: judged.version, baseline: judged.baseline } : undefined;
  const alerts = scope.alerts.filter((alert) => versions.some(({ version }) => version === alert.version));

  const actions = (
    <div className="flex flex-wrap items-center gap-x-4 gap-y-1 text-xs">
      {versions.map((version) => (
        <VersionName key={version.version} {...version} />
      ))}
      {hasEstimate && (
        <span className="inline-flex items-center gap-1.5">
          <span className="w-4 border-t-2 border-dashed border-muted" />
          Estimate
        </span>
      )}
      {reference && (
        <span
          className="inline-flex items-center gap-1.5"
          title="An alert needs a window beyond this line by more than noise."
        >
          <span className="w-4 border-t border-dashed border-alert" />
          <span className="max-w-48 truncate">Limit for {reference.version}</span> {format(reference.baseline.limit)}
        </span>
      )}
      <label className="flex items-center gap-2 text-muted">
        Window
        <select className="control text-ink" value={window} onChange={({ target }) => go({ window: target.value })}>
          {windows.map((one) => (
            <option key={one}>{one}</option>
          ))}
        </select>
      </label>
    </div>
  );
  const detail = `Bands are 95% intervals (${method}). Beneath are predictions per ${step}. Drag to zoom.${hasEstimate ? ESTIMATE_CAVEAT : ""}`;
  return (
    <Panel title={`Rolling ${metric === "accuracy" ? metric : title}`} detail={detail} actions={actions}>
      <div className="flex h-86 flex-col">
        {queries.some(({ data }) => !data) ? (
          <Pending queries={queries} />
        ) : hasEstimate || points.some((point) => point.value !== null) ? (
          <MetricChart
            {...{ metric, window, rows, range, versions, reference, alerts }}
            settledUntil={model.settledUntil}
            onZoom={(zoomed) => go(writeRange(zoomed))}
          />
        ) : reason === "no-labels" ? (
          <Message title="Waiting for labels">
            None of the predictions in this range has a label yet. A label is matched to its prediction by id.
          </Message>
        ) : (
          <Message title={`No window has ${title}`}>{REASONS[reason]}. A longer window may have one.</Message>
        )}
      </div>
    </Panel>
  );
}
