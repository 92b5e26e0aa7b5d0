import type { Alert, BaselineInfo } from "@rocwatch/api";
import { useState } from "react";
import {
  Area,
  CartesianGrid,
  ComposedChart,
  type DotItemDotProps,
  Line,
  type MouseHandlerDataParam,
  ReferenceArea,
  ReferenceDot,
  ReferenceLine,
  Tooltip,
  XAxis,
  YAxis,
} from "recharts";
import { formatCount, formatExact, formatTime } from "../shape/format.ts";
import { REASONS, styleOf } from "../shape/metrics.ts";
import { type Row, timeAxis, valueAxis } from "../shape/series-rows.ts";
import type { Range, ShownVersion } from "../shape/view.ts";
import { VersionName } from "../ui/figures.tsx";
import { AXIS, GRID, LINE, TOOLTIP, TooltipCard } from "./parts.tsx";

interface Props {
  metric: string;
  window: string;
  rows: Row[];
  range: Range;
  versions: ShownVersion[];
  /** The version whose baseline is drawn. */
  reference?: { version: string; baseline: BaselineInfo };
  alerts: Alert[];
  /** What comes after is shaded as provisional. Null is all of it. */
  settledUntil?: string | null;
  onZoom(range: Range): void;
}

const FRAME = { responsive: true, syncId: "time", margin: { top: 8, right: 20, bottom: 0, left: 0 } } as const;
const LABEL = { fill: "var(--muted)", fontSize: 11 };

function Diamond({ cx = 0, cy = 0 }: { cx?: number; cy?: number }) {
  return <path d={`M${cx} ${cy - 6}l6 6l-6 6l-6 -6z`} fill="var(--alert)" stroke="var(--surface)" />;
}

function RowTooltip({ row, metric, window, versions }: { row?: Row } & Pick<Props, "metric" | "window" | "versions">) {
  if (!row) return null;
  const { format } = styleOf(metric);
  return (
    <TooltipCard>
      <p className="text-muted">
        The {window} up to {formatTime(row.time)} UTC{row.cells[0]?.point.provisional && ", provisional"}
      </p>
      {versions.map((version, i) => {
        const { point, band } = row.cells[i] ?? {};
        const estimate = row.cells[versions.length + i]?.point.value;
        return (
          <p key={version.version} className="flex gap-3">
            <VersionName {...version} />
            <strong className="ml-auto font-semibold">{point?.value == null ? "—" : format(point.value)}</strong>
            <span className="text-muted">
              {point?.reason
                ? REASONS[point.reason]
                : `${band ? `${band.map(format).join(" to ")}, ` : ""}n = ${formatExact(point?.labelled ?? 0)}`}
              {estimate != null && `, estimate ${format(estimate)}`}
            </span>
          </p>
        );
      })}
    </TooltipCard>
  );
}

/** A metric over time, a line and a band for each version, above the volume of predictions. Dragging zooms. */
export function MetricChart(props: Props) {
  const { metric, rows, range, versions, reference, alerts, settledUntil, onZoom } = props;
  const [drag, setDrag] = useState<[number, number]>();
  const { format } = styleOf(metric);
  const time = timeAxis(range);
  const value = valueAxis(
    rows,
    reference ? [reference.baseline.limit] : [],
    metric === "rmse" ? Number.POSITIVE_INFINITY : 1,
  );
  const x = {
    dataKey: "time",
    type: "number" as const,
    domain: [range.from, range.to],
    allowDataOverflow: true,
    ticks: time.ticks,
  };
  const span = (from: string, to: string | null) => {
    const [x1, x2] = [Math.max(Date.parse(from), range.from), Math.min(to ? Date.parse(to) : range.to, range.to)];
    return x1 < x2 ? { x1, x2 } : undefined;
  };
  const baselineSpan = reference?.baseline.complete && span(reference.baseline.from, reference.baseline.to);

  const waiting = settledUntil !== undefined && span(settledUntil ?? new Date(range.from).toISOString(), null);
  const isWide = waiting && waiting.x2 - waiting.x1 > (range.to - range.from) / 12;

  const timeAt = ({ activeLabel }: MouseHandlerDataParam): number => Number(activeLabel);
  function endDrag(): void {
    if (drag && Math.abs(drag[0] - drag[1]) > 0) onZoom({ from: Math.min(...drag), to: Math.max(...drag) });
    setDrag(undefined);
  }

  return (
    <div className="pb-2 select-none">
      <ComposedChart
        {...FRAME}
        data={rows}
        className="h-64 w-full"
        onMouseDown={(state) => setDrag([timeAt(state), timeAt(state)])}
        onMouseMove={(state) => drag && setDrag([drag[0], timeAt(state) || drag[1]])}
        onMouseUp={endDrag}
        onMouseLeave={() => setDrag(undefined)}
      >
        <CartesianGrid {...GRID} vertical={false} />
        <XAxis {...x} {...AXIS} tick={false} height={20} />
        <YAxis {...AXIS} {...value} width={60} allowDataOverflow tickFormatter={format} />
        {baselineSpan && (
          <ReferenceArea
            {...baselineSpan}
            fill="var(--muted)"
            fillOpacity={0.08}
            label={{ ...LABEL, value: `Baseline of ${reference.version}`, position: "insideTopLeft" }}
          />
        )}
        <defs>
          <pattern id="provisional" width="6" height="6" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
            <path d="M0 0v6" stroke="var(--muted)" />
          </pattern>
        </defs>
        {waiting && (
          <ReferenceArea
            {...waiting}
            fill="url(#provisional)"
            fillOpacity={0.35}
            label={isWide && { ...LABEL, value: "Provisional", position: "insideTopRight" }}
          />
        )}
        {alerts.map(({ id, firedAt, resolvedAt }) => {
          const firing = span(firedAt, resolvedAt);
          return firing && <ReferenceArea key={id} {...firing} fill="var(--alert)" fillOpacity={0.08} />;
        })}
        {versions.map(({ version, colour }, i) => (
          <Area
            key={version}
            {...LINE}
            dataKey={(row: Row) => row.cells[i]?.band}
            stroke="none"
            fill={colour}
            fillOpacity={0.14}
          />
        ))}
        {reference && <ReferenceLine y={reference.baseline.limit} stroke="var(--alert)" strokeDasharray="5 4" />}
        {versions.flatMap(({ version, colour }, i) => {
          const dot = ({ cx, cy, index }: DotItemDotProps) =>
            rows[index]?.cells[i]?.alone && Number.isFinite(cy) ? <circle cx={cx} cy={cy} r={3} fill={colour} /> : null;
          const estimate = (row: Row) => row.cells[versions.length + i]?.point.value;
          return [
            <Line
              key={`estimate ${version}`}
              {...LINE}
              className="estimate"
              dataKey={estimate}
              stroke={colour}
              strokeWidth={1.25}
              strokeDasharray="7 4"
              dot={false}
            />,
            <Line
              key={`settled ${version}`}
              {...LINE}
              name={version}
              dataKey={(row: Row) => row.cells[i]?.settled}
              stroke={colour}
              dot={dot}
            />,
            <Line
              key={`open ${version}`}
              {...LINE}
              dataKey={(row: Row) => row.cells[i]?.open}
              stroke={colour}
              dot={dot}
              strokeDasharray="2 3"
            />,
          ];
        })}
        {alerts.map(({ id, firedAt, version }) => {
          const column = versions.findIndex((one) => one.version === version);
          const y = rows.find((row) => row.time >= Date.parse(firedAt))?.cells[column]?.point.value;
          return y != null && <ReferenceDot key={id} x={Date.parse(firedAt)} y={y} shape={Diamond} />;
        })}
        {drag && (
          <ReferenceArea className="selection" x1={drag[0]} x2={drag[1]} fill="var(--muted)" fillOpacity={0.2} />
        )}
        <Tooltip
          {...TOOLTIP}
          content={({ label }) => <RowTooltip {...props} row={rows.find((row) => row.time === label)} />}
        />
      </ComposedChart>
      <ComposedChart {...FRAME} data={rows} className="h-20 w-full">
        <XAxis {...x} {...AXIS} tickFormatter={time.format} height={22} />
        <YAxis {...AXIS} width={60} tickCount={2} allowDecimals={false} tickFormatter={formatCount} />
        {versions.map(({ version, colour }, i) => (
          <Area
            key={version}
            {...LINE}
            type="stepBefore"
            stackId="volume"
            dataKey={(row: Row) => row.cells[i]?.point.volume ?? 0}
            stroke="none"
            fill={colour}
            fillOpacity={0.4}
          />
        ))}
        <Tooltip {...TOOLTIP} content={() => null} />
      </ComposedChart>
    </div>
  );
}
