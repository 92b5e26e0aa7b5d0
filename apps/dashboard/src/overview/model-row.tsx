import type { ModelInfo } from "@rocwatch/api";
import Link from "next/link";
import { formatAge, formatShare, formatTime } from "../shape/format.ts";
import { REASONS, styleOf } from "../shape/metrics.ts";
import { sparklinePath } from "../shape/sparkline.ts";
import { colourOf, latestView, modelHref } from "../shape/view.ts";
import { Change, Count, metricDetail, metricText, Status } from "../ui/figures.tsx";

export function ModelRow({ model, now }: { model: ModelInfo; now: number }) {
  const { metric, current, version, hourly, predictions, coverage } = model.headline;
  const baseline = model.versionDetails.find((one) => one.version === version)?.baseline;
  const leastSpan = baseline ? 5 * Math.abs(baseline.limit - baseline.value) : 0;
  const last = Date.parse(model.lastPredictionAt);
  const others = model.versions.length - 1;
  return (
    <tr className="whitespace-nowrap hover:bg-raised/50">
      <td>
        <Status status={model.status} />
      </td>
      <td className="max-w-40 sm:max-w-72">
        <Link
          href={modelHref(latestView(model, now))}
          className="block truncate font-semibold hover:underline"
          title={model.model}
        >
          {model.model}
        </Link>
        <p className="truncate text-xs text-muted">
          {model.task} · {version}
          {others > 0 && ` and ${others} more`}
        </p>
      </td>
      <td className="text-right" title={metricDetail(metric, current)}>
        <span className="text-xs text-muted max-sm:block sm:mr-2">{styleOf(metric).title}</span>
        <span className="text-base font-semibold">{metricText(metric, current)}</span>
        {current.value === null && <p className="text-xs text-muted">{REASONS[current.reason]}</p>}
      </td>
      <td className="text-right">
        <Change name={metric} metric={current} baseline={baseline} />
      </td>
      <td>
        <svg
          role="img"
          aria-label={`${styleOf(metric).title} by the hour`}
          width="144"
          height="32"
          viewBox="-2 -2 144 32"
        >
          <path
            d={sparklinePath(hourly, 140, 28, leastSpan)}
            fill="none"
            stroke={colourOf(model, version)}
            strokeWidth="2"
            strokeLinecap="round"
            strokeLinejoin="round"
          />
        </svg>
      </td>
      <td className="text-right">
        <Count value={predictions} />
      </td>
      <td className="text-right">{coverage === null ? "—" : formatShare(coverage)}</td>
      <td className="text-right text-muted" title={`${formatTime(last)} UTC`}>
        {formatAge(now - last)}
      </td>
    </tr>
  );
}
