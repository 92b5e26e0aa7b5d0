import { type CompareResponse, titleOf } from "@rocwatch/api";

type Found = Omit<CompareResponse, "from" | "to" | "message" | "notes">;

const signed = new Intl.NumberFormat("en", { maximumSignificantDigits: 3, signDisplay: "exceptZero" });
const tiny = new Intl.NumberFormat("en", {
  maximumSignificantDigits: 3,
  signDisplay: "exceptZero",
  notation: "scientific",
});
const amount = (value: number): string =>
  (value !== 0 && Math.abs(Math.log10(Math.abs(value)) - 3) > 9 ? tiny : signed).format(value).replace(/^-/, "−");
const labels = (count: number, kind = ""): string =>
  `${count.toLocaleString("en")} ${kind}label${count === 1 ? "" : "s"}`;

/** @example v2 is worse than v1: AUC −0.00419 (95% interval −0.0058 to −0.00257, p < 0.001), paired on 17,280 labels. */
export function verdictSentence(found: Found, isEnough: boolean): string {
  const { a, b, metric, difference, p, verdict, moreLabels } = found;
  if (difference.value === null) {
    const lacking = a.metric.value === null ? a : b;
    return `${b.version} cannot be compared with ${a.version}: ${titleOf(metric)} of ${lacking.version} is undefined (${difference.reason.replaceAll("-", " ")}).`;
  }
  const { value, low, high } = difference;
  const chance = p === null ? "" : p < 0.001 ? "p < 0.001" : `p = ${p.toFixed(3)}`;
  const interval =
    low === undefined || high === undefined ? "" : ` (95% interval ${amount(low)} to ${amount(high)}, ${chance})`;
  const basis = found.paired
    ? `paired on ${labels(found.n)}`
    : `unpaired, on ${b.labelled.toLocaleString("en")} against ${labels(a.labelled)}`;
  const evidence = `${titleOf(metric)} ${amount(value)}${interval}, ${basis}.`;
  if (verdict !== "undecided") return `${b.version} is ${verdict} than ${a.version}: ${evidence}`;
  const outlook =
    moreLabels === null ? "" : ` If that gap is real, about ${labels(moreLabels, "more ")} would settle it.`;
  const state = isEnough ? "is not clearly better or worse than" : "has too few labels to be judged against";
  return `${b.version} ${state} ${a.version}: ${evidence}${outlook}`;
}
