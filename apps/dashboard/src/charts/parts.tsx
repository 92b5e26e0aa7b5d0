import type { ReactNode } from "react";

export const AXIS = { axisLine: false, tickLine: false, tick: { fill: "var(--muted)", fontSize: 11 } } as const;
export const GRID = { stroke: "var(--line)" } as const;
export const TOOLTIP = {
  isAnimationActive: false,
  cursor: { stroke: "var(--muted)", strokeWidth: 1 },
  filterNull: false,
} as const;
export const LINE = { type: "linear", strokeWidth: 1.75, isAnimationActive: false, activeDot: false } as const;

export function TooltipCard({ children }: { children: ReactNode }) {
  return (
    <div className="grid gap-1.5 rounded-md border border-line bg-surface px-3 py-2 text-xs shadow-lg">{children}</div>
  );
}
