import type { FeatureDistributionResponse } from "@rocwatch/api";
import { Legend, LegendItem } from "../charts/parts.tsx";
import { formatShare } from "../format/numbers.ts";
import { largestBins } from "./data/largest-bins.ts";
import { againstTitle } from "./data/words.ts";

const MOST_VALUES = 12;

/** Both distributions on the bins of the PSI. The bars are horizontal, because categories have long names. */
export function DistributionBars({ answer }: { answer: FeatureDistributionResponse }) {
  const bins = largestBins(answer.bins, MOST_VALUES);
  const largest = Math.max(...bins.flatMap(({ reference, current }) => [reference, current]));
  const bar = (share: number, colour: string) => (
    <div
      className={`h-1.5 rounded-r-xs ${share > 0 ? "min-w-px" : ""}`}
      style={{ width: `${(100 * share) / largest}%`, background: colour }}
    />
  );
  const share = (value: number, rows: number): string => (rows > 0 ? formatShare(value) : "—");
  return (
    <>
      <table aria-label="Share of rows by value" className="mx-4 mb-3 text-right text-xs whitespace-nowrap">
        <thead className="text-muted *:*:pb-1 *:*:font-normal">
          <tr>
            <th scope="col" colSpan={2} className="text-left">
              Value
            </th>
            <th scope="col" className="pl-3">
              {againstTitle(answer.against)}
            </th>
            <th scope="col" className="pl-3">
              This range
            </th>
          </tr>
        </thead>
        <tbody>
          {bins.map(({ kind, label, reference, current }, i) => (
            <tr key={i}>
              <th
                scope="row"
                className={`py-0.5 pr-3 text-left font-normal ${kind === "other" || kind === "missing" ? "text-muted italic" : ""}`}
              >
                <span className="block max-w-24 truncate sm:max-w-40" title={label}>
                  {label}
                </span>
              </th>
              <td className="w-full space-y-px">
                {bar(reference, "var(--reference)")}
                {bar(current, "var(--accent)")}
              </td>
              <td className="text-muted">{share(reference, answer.againstRows)}</td>
              <td>{share(current, answer.rows)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Legend>
        <LegendItem mark="area" colour="var(--reference)">
          {againstTitle(answer.against)}
        </LegendItem>
        <LegendItem mark="area" colour="var(--accent)">
          This range
        </LegendItem>
      </Legend>
    </>
  );
}
