import type { DistributionsResponse } from "@rocwatch/api";
import { CartesianGrid, Line, LineChart, useXAxisScale, useYAxisScale, XAxis, YAxis } from "recharts";
import { ticksOf } from "../../charts/data/histogram.ts";
import { memoByValue } from "../../charts/memo-by-value.ts";
import { AXIS, Diagonal, GRID, LINE, PLOT, xAxisTitle, yAxisTitle } from "../../charts/parts.tsx";
import { formatAmount, formatCount, formatTick } from "../../format/numbers.ts";

interface Props {
  cells: NonNullable<DistributionsResponse["grid"]>;
  domain: [number, number];
  line?: { slope: number; intercept: number };
}

/** A cell of a fine grid is still drawn large enough to see. */
const LEAST_PIXELS = 4;

function Cells({ cells, domain: [from, to] }: Props) {
  const [toX, toY] = [useXAxisScale(), useYAxisScale()];
  if (!toX || !toY) return null;
  const heaviest = Math.max(...cells.map(({ weight }) => weight));
  const inside = (value: number): number => Math.min(Math.max(value, from), to);
  const span = (scale: typeof toX, start: number, size: number): [number, number] => {
    const [a = 0, b = 0] = [scale(inside(start)), scale(inside(start + size))];
    const length = Math.max(Math.abs(b - a), LEAST_PIXELS);
    return [(a + b - length) / 2, length];
  };
  return cells.map(({ value, label, size, weight }) => {
    const [[x, width], [y, height]] = [span(toX, value, size), span(toY, label, size)];
    return (
      <rect
        key={`${value} ${label}`}
        {...{ x, y, width, height }}
        fill="var(--accent)"
        fillOpacity={0.1 + 0.75 * Math.sqrt(weight / heaviest)}
        shapeRendering="crispEdges"
      >
        <title>{`${formatCount(weight)} predicted about ${formatAmount(value + size / 2)}, and were about ${formatAmount(label + size / 2)}`}</title>
      </rect>
    );
  });
}

/** A heat map of actual against predicted values. Cells outside the domain are drawn at its edge. */
export const PairChart = memoByValue(function PairChart(props: Props) {
  const { domain, line } = props;
  const axis = {
    ...AXIS,
    type: "number" as const,
    domain,
    allowDataOverflow: true,
    ticks: ticksOf(domain),
    tickFormatter: formatTick,
  };
  const ends = domain.map((x) => ({ x, y: line ? line.intercept + line.slope * x : x }));
  return (
    <LineChart {...PLOT} data={ends} accessibilityLayer={false} role="img" aria-label="Actual by predicted value">
      <CartesianGrid {...GRID} />
      <XAxis {...axis} {...xAxisTitle("Predicted")} dataKey="x" />
      <YAxis {...axis} {...yAxisTitle("Actual")} />
      <Cells {...props} />
      <Diagonal from={domain[0]} to={domain[1]} />
      <Line
        {...LINE}
        className="fitted"
        dataKey="y"
        stroke={line ? "var(--ink)" : "none"}
        strokeWidth={1.5}
        dot={false}
      />
    </LineChart>
  );
});
