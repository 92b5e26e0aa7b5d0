import type { Reason } from "@rocwatch/api";
import { formatAmount, formatScore, formatShare } from "./format.ts";

interface MetricStyle {
  title: string;
  format(value: number): string;
  /** How its 95% interval is found. */
  method?: string;
}

const STYLES: Record<string, MetricStyle> = {
  auc: { title: "AUC", format: formatScore, method: "DeLong" },
  precision: { title: "Precision", format: formatShare },
  recall: { title: "Recall", format: formatShare },
  f1: { title: "F1", format: formatScore },
  accuracy: { title: "Accuracy", format: formatShare, method: "Wilson" },
  macroF1: { title: "Macro F1", format: formatScore },
  macroAuc: { title: "Macro AUC", format: formatScore },
  logLoss: { title: "Log loss", format: formatScore },
  rmse: { title: "RMSE", format: formatAmount, method: "delta method" },
  mae: { title: "MAE", format: formatAmount },
  bias: { title: "Bias", format: formatAmount },
  r2: { title: "R²", format: (value) => (value > -100 ? formatScore(value) : formatAmount(value)) },
};

export const styleOf = (metric: string): MetricStyle => STYLES[metric] ?? { title: metric, format: formatAmount };

/** A headline metric's change from its baseline. It is `notable` from the size at which the drop rule could fire. */
export function describeChange(metric: string, value: number, baseline: { value: number; limit: number }) {
  const change = value - baseline.value;
  const worseBy = baseline.limit - baseline.value;
  const size = Math.abs(change);
  const amount = metric === "accuracy" ? `${(100 * size).toFixed(1)} pp` : styleOf(metric).format(size);
  const isWorse = metric === "rmse" ? change > 0 : change < 0;
  const notable = size > 0 && size >= Math.abs(worseBy);
  return {
    text: `${change < 0 ? "−" : "+"}${amount}`,
    verdict: notable ? (isWorse ? "worse" : "better") : "level",
  } as const;
}

export const REASONS: Record<Reason, string> = {
  "no-labels": "No labels yet",
  "one-class": "Labels of one class only",
  "no-positive-labels": "No positive labels",
  "no-negative-labels": "No negative labels",
  "no-positive-decisions": "Nothing was decided positive",
  "one-sided-decisions": "Every decision was the same",
  "no-scores": "Class scores were not sent",
  "scores-not-probabilities": "Scores are not probabilities",
  "constant-labels": "All labels are equal",
  "constant-values": "All predictions are equal",
  "zero-label": "A label is zero",
  "no-predictions": "No predictions",
  "class-weighted": "Not kept under class weights",
  "no-baseline": "Too few labels to calibrate on",
  "not-settled": "Labels may still come",
  "detail-expired": "This detail is no longer kept",
};
