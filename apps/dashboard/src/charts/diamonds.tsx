import { DefaultZIndexes, useXAxisScale, useYAxisScale, ZIndexLayer } from "recharts";
import type { AlertMark } from "./data/alert-marks.ts";

/** All in one path, as there may be one for every window. */
export function Diamonds({ marks }: { marks: AlertMark[] }) {
  const [toX, toY] = [useXAxisScale(), useYAxisScale()];
  if (!toX || !toY) return null;
  const outlines = marks.map(({ time, value, isFiring }) => {
    const size = isFiring ? 6.5 : 2.75;
    return `M${toX(time)} ${(toY(value) ?? 0) - size}l${size} ${size}l${-size} ${size}l${-size} ${-size}z`;
  });
  return (
    <ZIndexLayer zIndex={DefaultZIndexes.scatter}>
      <path className="breaches" d={outlines.join("")} fill="var(--alert)" />
    </ZIndexLayer>
  );
}
