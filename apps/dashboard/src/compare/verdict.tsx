import type { CompareResponse, Metric } from "@rocwatch/api";
import { domainAround, IntervalBar } from "../charts/interval-bar.tsx";
import { formatExact } from "../format/numbers.ts";
import { formatChange, styleOf } from "../metrics/style.ts";
import { Value } from "../ui/figures.tsx";
import { LongName } from "../ui/names.tsx";
import { Notes } from "../ui/panel.tsx";

export const VERDICTS = {
  better: { word: "Better", mark: "▲", text: "text-good", colour: "var(--good)" },
  worse: { word: "Worse", mark: "▼", text: "text-bad", colour: "var(--bad)" },
  undecided: { word: "Undecided", mark: "●", text: "text-muted", colour: "var(--muted)" },
};
const PROVISIONAL = {
  message: "Provisional: labels may still come for all of this range, and the quick ones may not be typical.",
};

/** A domain that is symmetric about zero, so that the sign of a difference is easy to see. */
export function aroundZero(differences: Metric[]): [number, number] {
  const reach = Math.max(...domainAround([...differences, { value: 0 }]).map(Math.abs));
  return [-reach, reach];
}

export const differenceText = (metric: string, { value }: Metric, reference: Metric): string =>
  value === null ? "—" : formatChange(metric, value, { isFine: true, like: reference.value ?? 0 });

export function intervalText(metric: string, difference: Metric): string | undefined {
  if (difference.value === null || difference.low === undefined || difference.high === undefined) return undefined;
  return `${formatChange(metric, difference.low, { isFine: true })} to ${formatChange(metric, difference.high, { isFine: true })}`;
}

export function Verdict({
  answer,
  isWide,
  isProvisional,
}: {
  answer: CompareResponse;
  isWide: boolean;
  isProvisional: boolean;
}) {
  const { a, b, metric, difference, verdict, paired, n, message, notes } = answer;
  const { word, mark, text, colour } = VERDICTS[verdict];
  return (
    <section
      aria-label={`Verdict on ${b.version}`}
      className="flex min-w-0 flex-col overflow-hidden rounded-lg border border-line bg-surface"
    >
      <div className={`grid grow content-start gap-x-10 gap-y-4 p-4 ${isWide ? "lg:grid-cols-2" : ""}`}>
        <div className="min-w-0">
          <h2 className="flex flex-wrap items-center gap-x-3 gap-y-1">
            <span className={`flex min-w-0 items-baseline text-2xl font-semibold tracking-tight ${text}`}>
              <span aria-hidden="true" className="mr-2 self-center text-sm">
                {mark}
              </span>
              {isWide ? (
                word
              ) : (
                <>
                  <LongName name={b.version} />
                  <span className="shrink-0">: {word.toLowerCase()}</span>
                </>
              )}
            </span>
            <span
              className="tag"
              title={paired ? "Both versions scored these ids." : "The versions scored different ids."}
            >
              {paired ? "Paired" : "Unpaired"} · {formatExact(n)} labels
            </span>
          </h2>
          <p className="mt-1.5 wrap-anywhere">{message}</p>
        </div>
        <div className="min-w-0">
          <dl className="grid grid-cols-3 items-end gap-4">
            {[a, b].map((side) => (
              <div key={side.version} className="min-w-0">
                <dt className="text-xs text-muted wrap-anywhere">
                  {styleOf(metric).title} of {side.version}
                </dt>
                <dd className="text-base font-semibold">
                  <Value name={metric} metric={side.metric} />
                </dd>
              </div>
            ))}
            <div>
              <dt className="text-xs text-muted">Difference</dt>
              <dd className={`text-base font-semibold ${verdict === "undecided" ? "" : text}`}>
                {differenceText(metric, difference, a.metric)}
              </dd>
            </div>
          </dl>
          {difference.value !== null && (
            <>
              <IntervalBar
                metric={difference}
                domain={aroundZero([difference])}
                mark={0}
                colour={colour}
                className="mt-3 h-5 w-full"
              />
              <p className="grid grid-cols-[1fr_auto_1fr] gap-2 text-[11px] text-muted">
                <span className="truncate">Lower than {a.version}</span>
                <span>no difference</span>
                <span className="truncate text-right">Higher than {a.version}</span>
              </p>
            </>
          )}
        </div>
      </div>
      <Notes notes={isProvisional ? [PROVISIONAL, ...notes] : notes} />
    </section>
  );
}
