import type { Confusion, ConfusionMatrix } from "@rocwatch/metrics";
import { formatShare } from "../shape/format.ts";
import { Count } from "../ui/figures.tsx";

function asMatrix(confusion: Confusion | ConfusionMatrix): ConfusionMatrix {
  if ("matrix" in confusion) return confusion;
  const { tp, fp, fn, tn } = confusion;
  return {
    classes: ["positive", "negative"],
    matrix: [
      [tp, fn],
      [fp, tn],
    ],
  };
}

/** Labels in rows and decisions in columns. A cell is shaded by its share of its row. */
export function ConfusionTable({ confusion }: { confusion: Confusion | ConfusionMatrix }) {
  const { classes, matrix } = asMatrix(confusion);
  const names =
    "tp" in confusion
      ? [
          ["TP", "FN"],
          ["FP", "TN"],
        ]
      : undefined;
  const heading = "max-w-32 truncate px-1 text-xs font-normal text-muted";
  return (
    <div className="grow px-3 pb-3">
      <table className="size-full border-separate border-spacing-1 text-center">
        <thead>
          <tr className="h-9 align-bottom">
            <td className="w-16" />
            {classes.map((name) => (
              <th key={name} scope="col" className={heading} title={name} style={{ width: `${100 / classes.length}%` }}>
                Decided
                <br />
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
                  Labelled
                  <br />
                  {label}
                </th>
                {classes.map((decision, j) => {
                  const weight = row[j] ?? 0;
                  const background = `color-mix(in oklab, var(--series-0) ${total && (30 * weight) / total}%, var(--raised))`;
                  return (
                    <td key={decision} className="rounded-md p-2" style={{ background }}>
                      <p className={names ? "text-xl font-semibold" : "font-semibold"}>
                        <Count value={weight} />
                      </p>
                      <p className="text-xs">
                        {[names?.[i]?.[j], total > 0 && formatShare(weight / total)].filter(Boolean).join(" · ")}
                      </p>
                    </td>
                  );
                })}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
