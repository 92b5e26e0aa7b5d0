import type { ReportAnswer } from "@rocwatch/api";
import type { ReactNode } from "react";
import { formatShare, formatTime } from "../shape/format.ts";
import { styleOf } from "../shape/metrics.ts";
import { Count, metricDetail, metricText } from "../ui/figures.tsx";

const SHOWN = {
  binary: ["auc", "precision", "recall", "f1"],
  multiclass: ["accuracy", "macroF1", "macroAuc", "logLoss"],
  regression: ["rmse", "mae", "bias", "r2"],
};

function Tile({ title, detail, children }: { title: string; detail?: string; children: ReactNode }) {
  return (
    <figure aria-label={title} className="bg-surface px-4 py-3">
      <figcaption className="text-xs text-muted">{title}</figcaption>
      <p className="text-2xl font-semibold">{children}</p>
      <p className="min-h-4 text-xs text-muted">{detail}</p>
    </figure>
  );
}

function describeRange({ to, settledUntil }: ReportAnswer, provisional: boolean): string {
  if (provisional) return "Provisional: labels may still come for all of this range, so these figures will move.";
  return to === settledUntil
    ? `Up to ${formatTime(Date.parse(to))} UTC, where labels are settled, with 95% intervals.`
    : "Over the whole range, with 95% intervals.";
}

export function Tiles({ report, provisional }: { report: ReportAnswer; provisional: boolean }) {
  const { task, metrics, predictions, labelled, coverage, notes } = report;
  const received = Math.round((coverage ?? 0) * predictions);
  return (
    <div
      className={`grid grid-cols-2 gap-px overflow-hidden rounded-lg border bg-line sm:grid-cols-3 lg:grid-cols-6 ${provisional ? "border-dashed border-muted text-muted" : "border-line"}`}
    >
      {SHOWN[task].map(
        (name) =>
          metrics[name] && (
            <Tile key={name} title={styleOf(name).title} detail={metricDetail(name, metrics[name])}>
              {metricText(name, metrics[name])}
            </Tile>
          ),
      )}
      <Tile title="Predictions">
        <Count value={predictions} />
      </Tile>
      <Tile
        title="Labelled"
        detail={
          coverage === null
            ? undefined
            : `${formatShare(coverage)}${received < labelled ? "; the rest are implied" : " of predictions"}`
        }
      >
        <Count value={received} />
      </Tile>
      <p className="col-span-full bg-surface px-4 py-1.5 text-xs text-muted">
        {[describeRange(report, provisional), ...notes.map((note) => note.message)].join(" ")}
      </p>
    </div>
  );
}
