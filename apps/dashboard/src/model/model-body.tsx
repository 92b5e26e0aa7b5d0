import Link from "next/link";
import { useApi } from "../data/api.ts";
import { formatTime } from "../shape/format.ts";
import { latestView, modelHref } from "../shape/view.ts";
import { Message, Panel, Pending } from "../ui/panel.tsx";
import { CurvePanel, MatrixPanel } from "./class-panels.tsx";
import { RollingPanel } from "./rolling-panel.tsx";
import type { Scope } from "./scope.ts";
import { Tiles } from "./tiles.tsx";
import { VersionsPanel } from "./versions-panel.tsx";

/** The figures and charts of the chosen range. */
export function ModelBody({ scope, moreVersions }: { scope: Scope; moreVersions: number }) {
  const { model, view, versions, now } = scope;
  // Shadows are never pooled, so where there is nothing else, the figures are the newest shadow's.
  const version = view.version ?? (versions.every(({ shadow }) => shadow) ? versions.at(-1)?.version : undefined);
  const query = useApi("metrics", {
    model: model.model,
    from: view.from,
    to: view.to,
    version,
    provisional: String(scope.provisional),
  });
  const report = query.data;

  if (!report) {
    return (
      <Panel>
        <Pending queries={[query]} />
      </Panel>
    );
  }
  if (
    versions.length === 0 ||
    (report.predictions === 0 && report.to !== report.settledUntil && !query.isPlaceholderData)
  ) {
    return (
      <Panel>
        <Message title="No predictions in this range">
          <p>The model's newest is from {formatTime(Date.parse(model.lastPredictionAt))} UTC.</p>
          <Link className="control mt-3 text-ink" href={modelHref(latestView(model, now))}>
            Show the latest data
          </Link>
        </Message>
      </Panel>
    );
  }
  return (
    <>
      <Tiles report={report} provisional={scope.provisional} />
      <RollingPanel scope={scope} />
      {model.task === "binary" && (
        <div className="grid gap-4 lg:grid-cols-3">
          <MatrixPanel report={report} />
          <CurvePanel scope={scope} kind="roc" />
          <CurvePanel scope={scope} kind="pr" />
        </div>
      )}
      {model.task === "multiclass" && <MatrixPanel report={report} />}
      <VersionsPanel scope={scope} more={moreVersions} />
    </>
  );
}
