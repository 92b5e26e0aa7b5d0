import { Area, ComposedChart, Tooltip, XAxis, YAxis } from "recharts";
import { formatCount } from "../format/numbers.ts";
import type { Range } from "../view/range.ts";
import type { ShownVersion } from "../view/versions.ts";
import { type Row, timeAxis } from "./data/series-rows.ts";
import { AXIS, LINE, TOOLTIP } from "./parts.tsx";

/** Shared with the chart above, so that the two line up and have one crosshair. */
export const FRAME = {
  responsive: true,
  syncId: "time",
  syncMethod: "value",
  margin: { top: 8, right: 20, bottom: 0, left: 0 },
} as const;
export const timeScale = ({ from, to }: Range) => ({
  dataKey: "time",
  type: "number" as const,
  domain: [from, to],
  allowDataOverflow: true,
  // Room for a dot on the newest point.
  padding: { right: 4 },
});

export function VolumeChart({ rows, range, versions }: { rows: Row[]; range: Range; versions: ShownVersion[] }) {
  const time = timeAxis(range);
  // Each step is drawn from the previous row's time, so the first row needs a predecessor.
  const steps = [...rows.slice(0, 1).map((row) => ({ ...row, time: range.from })), ...rows];
  return (
    <ComposedChart {...FRAME} data={steps} className="h-20 w-full" accessibilityLayer={false}>
      <XAxis {...timeScale(range)} ticks={time.ticks} {...AXIS} tickFormatter={time.format} height={22} />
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
  );
}
