import type { ModelInfo } from "@rocwatch/api";
import Link from "next/link";
import { formatShare } from "../format/numbers.ts";
import { formatAge, formatInstant } from "../format/times.ts";
import { REASONS } from "../metrics/reasons.ts";
import { styleOf } from "../metrics/style.ts";
import { Change, Count, intervalOrReason, metricText } from "../ui/figures.tsx";
import { Status } from "../ui/status.tsx";
import type { Column } from "../ui/table.tsx";
import { latestView } from "../view/range.ts";
import { colourOf } from "../view/versions.ts";
import { modelHref } from "../view/view.ts";
import { sparklinePath } from "./sparkline.ts";

const baselineOf = ({ versionDetails, headline }: ModelInfo) =>
  versionDetails.find(({ version }) => version === headline.version)?.baseline;

function Name({ model, now }: { model: ModelInfo; now: number }) {
  const others = model.versions.length - 1;
  return (
    <>
      <Link
        prefetch={false}
        href={modelHref(latestView(model, now))}
        className="block truncate font-semibold hover:underline"
        title={model.model}
      >
        {model.model}
      </Link>
      <p className="truncate text-xs text-muted">
        {model.task} · {model.headline.version}
        {others > 0 && ` and ${others} more`}
      </p>
    </>
  );
}

function Headline({ metric, current }: ModelInfo["headline"]) {
  return (
    <div title={intervalOrReason(metric, current)}>
      <span className="text-xs text-muted max-sm:block sm:mr-2">{styleOf(metric).title}</span>
      <span className="text-base font-semibold">{metricText(metric, current)}</span>
      {current.value === null && (
        <p className="text-xs text-muted max-sm:whitespace-normal">{REASONS[current.reason]}</p>
      )}
    </div>
  );
}

function Trend({ model }: { model: ModelInfo }) {
  const { metric, version, hourly } = model.headline;
  const baseline = baselineOf(model);
  const leastSpan = baseline ? 5 * Math.abs(baseline.limit - baseline.value) : 0;
  return (
    <svg role="img" aria-label={`${styleOf(metric).title} by the hour`} width="144" height="32" viewBox="-2 -2 144 32">
      <path
        d={sparklinePath(hourly, 140, 28, leastSpan)}
        fill="none"
        stroke={colourOf(model, version)}
        strokeWidth="2"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}

export const modelColumns = (now: number): Column<ModelInfo>[] => [
  { title: "Status", isText: true, cell: ({ status }) => <Status status={status} /> },
  {
    title: "Model",
    isText: true,
    className: "max-w-36 sm:max-w-72",
    sort: ({ model }) => model,
    cell: (model) => <Name model={model} now={now} />,
  },
  { title: "Metric", cell: ({ headline }) => <Headline {...headline} /> },
  {
    title: "From baseline",
    isHiddenOnPhone: true,
    cell: ({ headline: { metric, current, isEnough, baseline } }) => (
      <Change name={metric} current={{ metric: current, isEnough }} baseline={baseline} />
    ),
  },
  { title: "Trend", isText: true, isHiddenOnPhone: true, cell: (model) => <Trend model={model} /> },
  {
    title: "Predictions",
    isHiddenOnPhone: true,
    sort: ({ headline }) => headline.predictions,
    cell: ({ headline }) => <Count value={headline.predictions} />,
  },
  {
    title: "Labelled",
    isHiddenOnPhone: true,
    sort: ({ headline }) => headline.coverage,
    cell: ({ headline: { coverage } }) => (coverage === null ? "—" : formatShare(coverage)),
  },
  {
    title: "Last prediction",
    isHiddenOnPhone: true,
    className: "text-muted",
    sort: ({ lastPredictionAt }) => lastPredictionAt,
    cell: ({ lastPredictionAt: last }) => (
      <span title={`${formatInstant(last)} UTC`}>{formatAge(now - Date.parse(last))}</span>
    ),
  },
];
