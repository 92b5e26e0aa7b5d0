const TITLES: Record<string, string> = {
  auc: "AUC",
  estimatedAuc: "estimated AUC",
  macroAuc: "macro AUC",
  prAuc: "PR AUC",
  fpr: "false positive rate",
  f1: "F1",
  macroF1: "macro F1",
  weightedF1: "weighted F1",
  mcc: "MCC",
  ks: "KS",
  brier: "Brier score",
  ece: "calibration error",
  mse: "MSE",
  rmse: "RMSE",
  mae: "MAE",
  mape: "MAPE",
  r2: "R²",
  tp: "true positives",
  fp: "false positives",
  fn: "false negatives",
  tn: "true negatives",
};

/** A metric's name as it is written within a sentence. */
export function titleOf(metric: string): string {
  const title = Object.hasOwn(TITLES, metric) ? TITLES[metric] : undefined;
  return title ?? metric.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}
