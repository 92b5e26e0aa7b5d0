import type { ModelInfo } from "@rocwatch/api";
import { styleOf } from "../metrics/style.ts";
import { colourOf } from "../view/versions.ts";
import { sparklinePath } from "./sparkline.ts";

interface Props {
  model: ModelInfo;
  metric: string;
  values: (number | null)[];
  leastSpan: number;
}

export function Sparkline({ model, metric, values, leastSpan }: Props) {
  return (
    <svg role="img" aria-label={`${styleOf(metric).title} by the hour`} width="144" height="32" viewBox="-2 -2 144 32">
      <path
        d={sparklinePath(values, 140, 28, leastSpan)}
        fill="none"
        stroke={colourOf(model, model.headline.version)}
        strokeWidth="2"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}
