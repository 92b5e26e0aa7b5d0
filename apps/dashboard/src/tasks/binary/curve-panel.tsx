import { Legend, LegendItem } from "../../charts/parts.tsx";
import { REASONS } from "../../metrics/reasons.ts";
import { VersionName } from "../../ui/names.tsx";
import { Message, Panel, Pending } from "../../ui/panel.tsx";
import { type Curve, CurveChart } from "./curve-chart.tsx";
import type { CurveKind } from "./curve-points.ts";

const TITLES = { roc: "ROC curve", pr: "Precision-recall curve" };

interface Props {
  kind: CurveKind;
  curves: Curve[];
  queries: { data: unknown; error: Error | null; refetch(): unknown }[];
  hasLabels: boolean;
  detail?: string;
  notes?: { message: string }[];
  isNested?: boolean;
}

export function CurvePanel({ kind, curves, queries, hasLabels, ...panel }: Props) {
  const [across, up] = kind === "roc" ? ["fpr", "tpr"] : ["recall", "precision"];
  const csv = () =>
    curves.flatMap(({ version: { version }, points }) =>
      points.map(({ x, y, counts }) => ({ version, [across]: x, [up]: y, ...counts })),
    );
  const isPending = queries.some(({ data }) => !data);
  return (
    <Panel title={TITLES[kind]} csv={csv} isPending={isPending} {...panel}>
      <div className="flex h-64 flex-col">
        {isPending ? (
          <Pending queries={queries} />
        ) : curves.some(({ points }) => points.length > 0) ? (
          <CurveChart
            kind={kind}
            curves={curves.map(({ version: { version, colour, shadow }, ...curve }) => ({
              ...curve,
              version: { version, colour, shadow },
            }))}
          />
        ) : (
          <Message title={REASONS[hasLabels ? "one-class" : "no-labels"]} />
        )}
      </div>
      <Legend>
        {curves.map(({ version }) => (
          <VersionName key={version.version} {...version} />
        ))}
        {curves.some(({ deployed }) => deployed) && (
          <LegendItem mark="ring" colour="var(--muted)">
            Deployed
          </LegendItem>
        )}
      </Legend>
    </Panel>
  );
}
