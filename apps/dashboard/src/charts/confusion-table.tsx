import type { Confusion, ConfusionMatrix } from "@rocwatch/metrics";
import { asMatrix } from "@rocwatch/metrics/internal";
import { formatShare } from "../shape/format.ts";
import { Count } from "../ui/figures.tsx";
import { Scroller } from "../ui/table.tsx";

const CELL_NAMES = [
  ["TP", "FN"],
  ["FP", "TN"],
];
const MAX_CLASSES_WITH_SHARES = 7;

/** Labels in rows and decisions in columns. A cell is shaded by its share of its row, on a root scale so that rare mistakes show. */
export function ConfusionTable({ confusion }: { confusion: Confusion | ConfusionMatrix }) {
  const { classes, matrix } = asMatrix(confusion);
  const names = "tp" in confusion ? CELL_NAMES : undefined;
  const isRoomy = classes.length <= MAX_CLASSES_WITH_SHARES;
  const heading = "truncate px-1 text-xs font-normal text-muted";
  return (
    <Scroller label="Confusion matrix" className="grow px-3 pb-3">
      <table
        className="size-full table-fixed border-separate border-spacing-0.5 text-center"
        style={{ minWidth: `${5 + 2.75 * classes.length}rem` }}
      >
        <thead>
          <tr className="h-9 align-bottom">
            <td className="w-18" />
            {classes.map((name) => (
              <th key={name} scope="col" className={heading} title={name}>
                {isRoomy && <span className="block">Decided </span>}
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {classes.map((label, i) => {
            const row = matrix[i] ?? [];
            const total = row.reduce((sum, weight) => sum + weight, 0);
            return (
              <tr key={label}>
                <th scope="row" className={`${heading} text-right`} title={label}>
                  {isRoomy && <span className="block">Labelled </span>}
                  {label}
                </th>
                {classes.map((decision, j) => {
                  const weight = row[j] ?? 0;
                  const share = total > 0 ? formatShare(weight / total) : undefined;
                  const background = `color-mix(in oklab, var(--accent) ${total && 42 * Math.sqrt(weight / total)}%, var(--raised))`;
                  return (
                    <td
                      key={decision}
                      className={`rounded ${isRoomy ? "py-2" : "py-1.5 text-xs"}`}
                      style={{ background }}
                      title={share && `${share} of ${label} were decided ${decision}`}
                    >
                      <p className={names ? "text-xl font-semibold" : weight > 0 ? "font-medium" : "text-muted"}>
                        <Count value={weight} />
                      </p>
                      {isRoomy && <p className="text-xs">{[names?.[i]?.[j], share].filter(Boolean).join(" · ")}</p>}
                    </td>
                  );
                })}
              </tr>
            );
          })}
        </tbody>
      </table>
    </Scroller>
  );
}
