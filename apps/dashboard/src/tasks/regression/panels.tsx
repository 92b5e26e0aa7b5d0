import { domainOf } from "../../charts/data/histogram.ts";
import { Legend, LegendItem } from "../../charts/parts.tsx";
import { formatAmount } from "../../format/numbers.ts";
import { REASONS } from "../../metrics/reasons.ts";
import { styleOf } from "../../metrics/style.ts";
import { againstBaseline, describeShift, HistogramPanel, useDistributions } from "../../panels/distributions.tsx";
import { Message, Panel, Pending } from "../../ui/panel.tsx";
import type { TaskProps } from "../task-view.ts";
import { PairChart } from "./pair-chart.tsx";

export function RegressionPanels({ scope, report }: TaskProps) {
  const { query, baseline } = useDistributions(scope);
  if (!query.data) {
    return (
      <Panel title="Errors" className="min-h-80">
        <Pending queries={[query]} />
      </Panel>
    );
  }
  const { errors, values, grid = [] } = query.data;
  const [slope, intercept] = [report.metrics.slope?.value, report.metrics.intercept?.value];
  const line = slope == null || intercept == null ? undefined : { slope, intercept };
  const margin = (side: "value" | "label") => {
    const cells = grid.toSorted((a, b) => a[side] - b[side]);
    return {
      at: cells.map((cell) => cell[side] + cell.size / 2),
      weight: cells.map(({ weight }) => weight),
      exact: true,
    };
  };
  const fitted =
    line &&
    `Actual ≈ ${styleOf("slope").format(line.slope)} × predicted ${line.intercept < 0 ? "−" : "+"} ${formatAmount(Math.abs(line.intercept))}.`;
  const shift = (
    <HistogramPanel
      title="Predictions against the baseline"
      detail={describeShift(baseline)}
      axis="Predicted"
      series={againstBaseline(values, baseline?.values)}
    />
  );
  if (report.labelled === 0) return shift;
  return (
    <div className="grid gap-4 lg:grid-cols-3">
      <HistogramPanel
        title="Errors"
        detail="Left of zero, the prediction was too low."
        axis="Predicted less actual"
        mark={0}
        series={againstBaseline(errors, baseline?.errors)}
      />
      <Panel title="Predicted against actual" detail={fitted ?? "There is no line to fit yet."} csv={() => grid}>
        {grid.length === 0 ? (
          <Message title={REASONS["no-labels"]} />
        ) : (
          <>
            <PairChart cells={grid} domain={domainOf([margin("value"), margin("label")])} line={line} />
            <Legend>
              <LegendItem mark="dashed" colour="var(--reference)">
                Exactly right
              </LegendItem>
              {line && (
                <LegendItem mark="line" colour="var(--ink)">
                  Fitted line
                </LegendItem>
              )}
            </Legend>
          </>
        )}
      </Panel>
      {shift}
    </div>
  );
}
