import { CartesianGrid, Line, LineChart, ReferenceDot, ReferenceLine, Tooltip, XAxis, YAxis } from "recharts";
import { type CurveKind, type CurvePoint, nearest, place } from "../shape/curve-points.ts";
import { formatCount, formatShare, formatThreshold } from "../shape/format.ts";
import type { ShownVersion } from "../shape/view.ts";
import { VersionName } from "../ui/figures.tsx";
import { AXIS, GRID, LINE, TOOLTIP, TooltipCard } from "./parts.tsx";

export interface Curve {
  version: ShownVersion;
  points: CurvePoint[];
  /** Where the model's own decisions lie. */
  deployed?: CurvePoint;
}

const TITLES = { roc: ["False positive rate", "True positive rate"], pr: ["Recall", "Precision"] };
const UNIT = { ...AXIS, type: "number" as const, domain: [0, 1], ticks: [0, 0.25, 0.5, 0.75, 1] };
const LABEL = { fill: "var(--muted)", fontSize: 11, textAnchor: "middle" } as const;
/** Each curve has its own points, so the pointer snaps to these. */
const STOPS = Array.from({ length: 201 }, (_, i) => ({ x: i / 200 }));

function CurveTooltip({ curves, x }: { curves: Curve[]; x: number }) {
  return (
    <TooltipCard>
      {curves.map(({ version, points }) => {
        const counts = nearest(points, x)?.counts;
        const rates = counts && place("pr", counts);
        if (!counts || !rates) return null;
        return (
          <div key={version.version}>
            <p className="flex justify-between gap-3 font-medium">
              <VersionName {...version} /> score ≥ {formatThreshold(counts.threshold)}
            </p>
            <p>
              Precision {formatShare(rates.y)}, recall {formatShare(rates.x)}
            </p>
            <p className="text-muted">
              {(["tp", "fp", "fn", "tn"] as const)
                .map((cell) => `${cell.toUpperCase()} ${formatCount(counts[cell])}`)
                .join(" · ")}
            </p>
          </div>
        );
      })}
    </TooltipCard>
  );
}

export function CurveChart({ kind, curves }: { kind: CurveKind; curves: Curve[] }) {
  const [across, up] = TITLES[kind];
  return (
    <LineChart responsive data={STOPS} className="h-64 w-full" margin={{ top: 10, right: 20, bottom: 20, left: 8 }}>
      <CartesianGrid {...GRID} />
      <XAxis {...UNIT} dataKey="x" height={22} label={{ ...LABEL, value: across, position: "bottom", offset: 0 }} />
      <YAxis {...UNIT} width={52} label={{ ...LABEL, value: up, angle: -90, position: "insideLeft", offset: 10 }} />
      {kind === "roc" && (
        <ReferenceLine
          segment={[
            { x: 0, y: 0 },
            { x: 1, y: 1 },
          ]}
          stroke="var(--muted)"
          strokeOpacity={0.5}
          strokeDasharray="3 4"
        />
      )}
      {curves.map(({ version: { version, colour }, points }) => (
        <Line key={version} {...LINE} name={version} data={points} dataKey="y" stroke={colour} dot={false} />
      ))}
      {curves.map(
        ({ version: { version, colour }, deployed }) =>
          deployed && (
            <ReferenceDot
              key={version}
              x={deployed.x}
              y={deployed.y}
              r={4.5}
              fill={colour}
              stroke="var(--surface)"
              strokeWidth={2}
            />
          ),
      )}
      <Tooltip {...TOOLTIP} content={({ label }) => <CurveTooltip curves={curves} x={Number(label)} />} />
    </LineChart>
  );
}
