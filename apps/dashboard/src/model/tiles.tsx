import type { ReportAnswer } from "@rocwatch/api";
import type { ReactNode } from "react";
import { formatShare } from "../shape/format.ts";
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

export function Tiles({ report: { task, metrics, predictions, labelled, notes } }: { report: ReportAnswer }) {
  return (
    <div className="grid grid-cols-2 gap-px overflow-hidden rounded-lg border border-line bg-line sm:grid-cols-3 lg:grid-cols-6">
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
        detail={predictions > 0 ? `${formatShare(labelled / predictions)} of predictions` : undefined}
      >
        <Count value={labelled} />
      </Tile>
      <p className="col-span-full bg-surface px-4 py-1.5 text-xs text-muted">
        {["Over the whole range, with 95% intervals.", ...notes.map((note) => note.message)].join(" ")}
      </p>
    </div>
  );
}
