import type { Confusion, ConfusionMatrix } from "@rocwatch/metrics";
import { asMatrix } from "@rocwatch/metrics/internal";
import { formatShare } from "../format/numbers.ts";
import { Count } from "../ui/figures.tsx";
import { Scroller } from "../ui/table.tsx";

const CELL_NAMES = [
  ["TP", "FN"],
  ["FP", "TN"],
];
const MAX_CLASSES_WITH_SHARES = 7;
/** How many characters fit across the narrowest column, and across all the columns on a phone. */
const [COLUMN_CHARACTERS, ROW_CHARACTERS] = [5, 32];
const HEADING = "text-xs font-normal text-muted wrap-anywhere";
/** The shadow covers the gaps between rows, where cells would show through as they scroll beneath. */
const PINNED = "sticky left-0 bg-surface shadow-[0_0_0_2px_var(--surface)]";

/**
 * Labels in rows and decisions in columns. A cell is shaded by its share of its row, on a root scale so that rare
 * mistakes show. Names are never cut short: those of the columns turn on their side, and those of the rows stay in view.
 */
export function ConfusionTable({ confusion }: { confusion: Confusion | ConfusionMatrix }) {
  const { classes, matrix } = asMatrix(confusion);
  const names = "tp" in confusion ? CELL_NAMES : undefined;
  const longest = Math.max(...classes.map((name) => name.length));
  const isTurned = longest > COLUMN_CHARACTERS && longest * classes.length > ROW_CHARACTERS;
  const isRoomy = classes.length <= MAX_CLASSES_WITH_SHARES;
  const hasCaptions = isRoomy && !isTurned;
  const labelRem = Math.min(Math.max(1 + 0.42 * longest, 4.5), 9);
  return (
    <Scroller label="Confusion matrix" className="mx-3 grow pb-3">
      <table
        className="size-full table-fixed border-separate border-spacing-0.5 text-center"
        style={{ minWidth: `${labelRem + (isRoomy ? 3.25 : 2.75) * classes.length}rem` }}
      >
        <thead>
          <tr className="h-9 align-bottom">
            <td className={PINNED} style={{ width: `${labelRem}rem` }} />
            {classes.map((name, j) => (
              <th key={j} scope="col" className={HEADING}>
                {hasCaptions && <span className="block">Decided </span>}
                {isTurned ? (
                  <span className="inline-block max-h-40 rotate-180 py-1 text-left align-bottom leading-tight [writing-mode:vertical-rl]">
                    {name}
                  </span>
                ) : (
                  name
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {classes.map((label, i) => {
            const row = matrix[i] ?? [];
            const total = row.reduce((sum, weight) => sum + weight, 0);
            return (
              <tr key={i}>
                <th scope="row" className={`${HEADING} ${PINNED} px-1 text-right`}>
                  {hasCaptions && <span className="block">Labelled </span>}
                  {label}
                </th>
                {classes.map((decision, j) => {
                  const weight = row[j] ?? 0;
                  const share = total > 0 ? formatShare(weight / total) : undefined;
                  const background = `color-mix(in oklab, var(--accent) ${total && 42 * Math.sqrt(weight / total)}%, var(--raised))`;
                  return (
                    <td
                      key={j}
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
