import { DefaultZIndexes, useXAxisScale, useYAxisScale, ZIndexLayer } from "recharts";
import type { AlertMark } from "./data/alert-marks.ts";

/** Marks the windows that breach a limit. They share one SVG path, because every window may have a mark. */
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
