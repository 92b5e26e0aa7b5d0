import { formatDistinct } from "../../format/numbers.ts";
import type { TaskView } from "../task-view.ts";
import { ComparedCurves } from "./compared-curves.tsx";
import { BinaryPanels } from "./panels.tsx";

export const binaryView: TaskView = {
  tiles: ["auc", "precision", "recall", "f1"],
  labelFreeTiles: [
    "psi",
    "decisionRate",
    "meanScore",
    "estimatedAuc",
    "estimatedPrecision",
    "estimatedRecall",
    "estimatedF1",
    "estimatedAccuracy",
  ],
  Panels: BinaryPanels,
  ComparisonPanels: ComparedCurves,
  worst: {
    description: "The surest misses and false alarms, in turn",
    first: 10,
    columns(rows) {
      const scores = rows.flatMap(({ score }) => score ?? []);
      return [
        { title: "Score", className: "font-medium", cell: (row) => formatDistinct(row.score ?? 0, scores) },
        {
          title: "Label",
          isText: true,
          cell: (row) => (
            <>
              {row.label ? "positive" : "negative"} {row.isImplied && <span className="text-muted">(implied)</span>}
            </>
          ),
        },
      ];
    },
  },
};
