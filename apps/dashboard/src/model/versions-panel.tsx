import { useApiEach } from "../data/api.ts";
import { formatAge } from "../shape/format.ts";
import { styleOf } from "../shape/metrics.ts";
import { Change, Count, metricDetail, metricText, VersionName } from "../ui/figures.tsx";
import { Panel } from "../ui/panel.tsx";
import { perVersion, type Scope } from "./scope.ts";

export function VersionsPanel({ scope, more }: { scope: Scope; more: number }) {
  const reports = useApiEach("metrics", perVersion(scope));
  const name = scope.model.headline.metric;
  const detail =
    more > 0
      ? `The latest in this range. Pick any of the other ${more} at the top of the page.`
      : "Over the same range as the figures at the top.";
  return (
    <Panel title="Versions" detail={detail}>
      <table className="rows text-right whitespace-nowrap">
        <thead>
          <tr>
            <th className="text-left">Version</th>
            <th>{styleOf(name).title}</th>
            <th>95% interval</th>
            <th>From baseline</th>
            <th>Predictions</th>
            <th>Labelled</th>
            <th>Last prediction</th>
          </tr>
        </thead>
        <tbody>
          {scope.versions.map((version, i) => {
            const report = reports[i]?.data;
            const metric = report?.metrics[name];
            return (
              <tr key={version.version}>
                <td className="text-left">
                  <VersionName {...version} />
                </td>
                <td className="font-semibold">{metric && metricText(name, metric)}</td>
                <td className="text-muted">{metric && metricDetail(name, metric)}</td>
                <td>{metric && <Change name={name} metric={metric} baseline={version.baseline} />}</td>
                <td>{report && <Count value={report.predictions} />}</td>
                <td>{report && <Count value={Math.round((report.coverage ?? 0) * report.predictions)} />}</td>
                <td className="text-muted">{formatAge(scope.now - Date.parse(version.lastPredictionAt))}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </Panel>
  );
}
