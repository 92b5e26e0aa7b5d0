import { useApi } from "../data/api.ts";
import { formatDelay, formatShare, formatTime } from "../shape/format.ts";
import { Count } from "../ui/figures.tsx";
import { Panel, Pending } from "../ui/panel.tsx";

const OTHERWISE = { negative: "negative", prediction: "right" };

export function LabelsPanel({ model }: { model: string }) {
  const query = useApi("labels", { model });
  if (!query.data) {
    return (
      <Panel title="Labels">
        <Pending queries={[query]} />
      </Panel>
    );
  }
  const { coverage, unmatched, delaySeconds, within, otherwise, settledUntil, suggestedWithin } = query.data;
  const delay = (percentile: "p50" | "p90" | "p99"): string =>
    delaySeconds ? formatDelay(delaySeconds[percentile]) : "—";
  const figures = {
    Coverage: formatShare(coverage),
    "Half come within": delay("p50"),
    "90% come within": delay("p90"),
    "99% come within": delay("p99"),
    "Matched no prediction": <Count value={unmatched} />,
  };
  const settled = settledUntil
    ? `figures are settled up to ${formatTime(Date.parse(settledUntil))} UTC`
    : "nothing is settled before the first";
  const sentences = [
    "For all versions, and not only this range.",
    within && `Labels are given ${within}, so ${settled}.`,
    otherwise && `A prediction without one counts as ${OTHERWISE[otherwise]}.`,
    suggestedWithin && `Set labels.within to ${suggestedWithin} to wait for the slow ones.`,
  ];
  return (
    <Panel title="Labels" detail={sentences.filter(Boolean).join(" ")}>
      <dl className="grid grid-cols-2 gap-4 px-4 pt-2 pb-3 sm:grid-cols-5">
        {Object.entries(figures).map(([title, figure]) => (
          <div key={title}>
            <dt className="text-xs text-muted">{title}</dt>
            <dd className="text-base font-semibold">{figure}</dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}
