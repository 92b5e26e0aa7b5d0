import { useMemo } from "react";
import { domainOf } from "../../charts/data/histogram.ts";
import { Legend, LegendItem } from "../../charts/parts.tsx";
import { useApiEach } from "../../data/api.ts";
import { REASONS } from "../../metrics/reasons.ts";
import { againstBaseline, describeShift, HistogramPanel, useDistributions } from "../../panels/distributions.tsx";
import { perVersion } from "../../panels/scope.ts";
import { metricText } from "../../ui/figures.tsx";
import { Message, Panel, Pending } from "../../ui/panel.tsx";
import { parseNumber } from "../../view/view.ts";
import type { TaskProps } from "../task-view.ts";
import { CalibrationChart } from "./calibration-chart.tsx";
import { ThresholdPanel } from "./threshold-panel.tsx";
import { scoresOf, toBins } from "./thresholds.ts";

export function BinaryPanels({ scope, report }: TaskProps) {
  const { query, baseline } = useDistributions(scope);
  // Requested here so that they load in parallel with the pooled scores.
  const queries = useApiEach("distributions", perVersion(scope));
  const bins = useMemo(() => toBins(query.data), [query.data]);
  const before = useMemo(() => toBins(baseline), [baseline]);
  if (!bins) {
    return (
      <Panel title="Threshold" className="min-h-96">
        <Pending queries={[query]} />
      </Panel>
    );
  }
  const [positive, negative] = [scoresOf(bins, "positive"), scoresOf(bins, "negative")];
  const [all, allBefore] = [bins, before].map((one) => one && scoresOf(one, "positive", "negative", "unlabelled"));
  const domain = domainOf([positive, negative, all, allBefore].filter((one) => one !== undefined));
  const mark = parseNumber(scope.view.threshold) ?? report.threshold;
  const { calibration = [] } = query.data ?? {};
  const ece = report.metrics.ece ?? ({ value: null, reason: "no-labels" } as const);
  const shift = (
    <HistogramPanel
      title="Scores against the baseline"
      detail={describeShift(before)}
      axis="Score"
      {...{ domain, mark }}
      series={againstBaseline(all, allBefore)}
    />
  );
  if (report.labelled === 0) return shift;
  return (
    <>
      <ThresholdPanel {...{ scope, report, bins, domain, queries }} />
      <div className="grid gap-4 lg:grid-cols-3">
        <HistogramPanel
          title="Scores by class"
          detail="The dashed line is the threshold."
          axis="Score"
          {...{ domain, mark }}
          series={[
            { title: "Negative", colour: "var(--series-4)", weights: negative },
            { title: "Positive", colour: "var(--accent)", weights: positive },
          ]}
        />
        {shift}
        <Panel
          title="Calibration"
          detail={`On the diagonal, a score is a probability.${ece.value === null ? "" : ` Error ${metricText("ece", ece)}.`}`}
          csv={() => calibration.map((point) => ({ ...point }))}
        >
          {calibration.length > 0 ? (
            <>
              <CalibrationChart points={calibration} baseline={baseline?.calibration ?? []} />
              <Legend>
                {Boolean(baseline?.calibration?.length) && (
                  <LegendItem mark="line" colour="var(--reference)">
                    Baseline
                  </LegendItem>
                )}
                <LegendItem mark="line" colour="var(--accent)">
                  This range
                </LegendItem>
              </Legend>
            </>
          ) : (
            <Message title={REASONS[ece.value === null ? ece.reason : "no-labels"]} />
          )}
        </Panel>
      </div>
    </>
  );
}
