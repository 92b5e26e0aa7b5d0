import type { Reason } from "@rocwatch/api";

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
  "not-recorded": "Not recorded for this period",
  "zero-label": "A label is zero",
  "no-predictions": "No predictions",
  "class-weighted": "Not kept under class weights",
  "no-baseline": "Too few labels to calibrate on",
  "outside-baseline": "Predictions are unlike those it was calibrated on",
  "not-settled": "Labels may still come",
  "detail-expired": "This detail is no longer kept",
};
