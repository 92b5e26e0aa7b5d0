import type { ReportAnswer } from "@rocwatch/api";
import { ConfusionTable } from "../charts/confusion-table.tsx";
import { CurveChart } from "../charts/curve-chart.tsx";
import { useApiEach } from "../data/api.ts";
import { type CurveKind, curvePoints, place } from "../shape/curve-points.ts";
import { formatThreshold } from "../shape/format.ts";
import { REASONS } from "../shape/metrics.ts";
import { Message, Panel, Pending } from "../ui/panel.tsx";
import { perVersion, type Scope } from "./scope.ts";

const MAX_CLASSES_DRAWN = 40;
const CURVES = { roc: "ROC curve", pr: "Precision-recall curve" };

export function MatrixPanel({ report: { confusion, threshold, labelled } }: { report: ReportAnswer }) {
  const classes = confusion && "classes" in confusion ? confusion.classes.length : 2;
  const decided = threshold == null ? "" : `Threshold ${formatThreshold(threshold)}. `;
  return (
    <Panel title="Confusion matrix" detail={`${decided}Shares are of each row.`}>
      {!confusion || labelled === 0 ? (
        <Message title={REASONS["no-labels"]} />
      ) : classes > MAX_CLASSES_DRAWN ? (
        <Message title={`${classes} classes are too many to draw`}>The whole matrix is in /api/v1/metrics.</Message>
      ) : (
        <ConfusionTable confusion={confusion} />
      )}
    </Panel>
  );
}

export function CurvePanel({ scope, kind }: { scope: Scope; kind: CurveKind }) {
  const queries = useApiEach("curves", perVersion(scope, { maxPoints: "200" }));
  const reports = useApiEach("metrics", perVersion(scope));
  const curves = scope.versions.map((version, i) => {
    const confusion = reports[i]?.data?.confusion;
    const deployed = confusion && "tp" in confusion ? place(kind, confusion) : undefined;
    return { version, deployed, points: curvePoints(kind, queries[i]?.data?.thresholds ?? []) };
  });
  const hasLabels = queries.some(({ data }) => data?.thresholds.length);
  return (
    <Panel title={CURVES[kind]} detail="A dot marks the decisions that were made.">
      <div className="flex h-64 flex-col">
        {queries.some(({ data }) => !data) ? (
          <Pending queries={queries} />
        ) : curves.some(({ points }) => points.length > 0) ? (
          <CurveChart kind={kind} curves={curves} />
        ) : (
          <Message title={REASONS[hasLabels ? "one-class" : "no-labels"]} />
        )}
      </div>
    </Panel>
  );
}
