// Histograms of a model's outputs, against those of its baseline.

import { type Distribution, domainOf, histogram, totalOf } from "../charts/data/histogram.ts";
import { HistogramChart } from "../charts/histogram-chart.tsx";
import { Legend, LegendItem } from "../charts/parts.tsx";
import { SLOW, useApi } from "../data/api.ts";
import { REASONS } from "../metrics/reasons.ts";
import { Message, Panel } from "../ui/panel.tsx";
import { overBaseline, type Scope, selection } from "./scope.ts";

interface Series {
  title: string;
  colour: string;
  weights: Distribution | undefined;
}

export function useDistributions(scope: Scope) {
  return {
    query: useApi("distributions", selection(scope)),
    baseline: useApi("distributions", overBaseline(scope), SLOW).data,
  };
}

export const againstBaseline = (current: Distribution | undefined, baseline: Distribution | undefined): Series[] => [
  { title: "Baseline", colour: "var(--reference)", weights: baseline },
  { title: "This range", colour: "var(--accent)", weights: current },
];

export const describeShift = (baseline: unknown): string =>
  baseline ? "Labelled or not, so a shift shows at once." : "There is no baseline yet.";

interface Props {
  title: string;
  detail: string;
  axis: string;
  series: Series[];
  /** Default: around the series. */
  domain?: [number, number];
  mark?: number | null;
}

export function HistogramPanel({ title, detail, axis, domain, mark, ...props }: Props) {
  const series = props.series.flatMap(({ weights, ...one }) =>
    weights && totalOf(weights) > 0 ? { ...one, weights } : [],
  );
  const all = series.map(({ weights }) => weights);
  const bars = histogram(all, domain ?? domainOf(all));
  const csv = () =>
    bars.flatMap(({ from, to, shares }) => series.map((one, i) => ({ series: one.title, from, to, share: shares[i] })));
  return (
    <Panel title={title} detail={detail} csv={csv}>
      {series.length === 0 ? (
        <Message title={REASONS["no-labels"]} />
      ) : (
        <>
          <HistogramChart title={axis} bars={bars} series={series} mark={mark} />
          <Legend>
            {series.map((one) => (
              <LegendItem key={one.title} mark="area" colour={one.colour}>
                {one.title}
              </LegendItem>
            ))}
          </Legend>
        </>
      )}
    </Panel>
  );
}
