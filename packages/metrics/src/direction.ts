const LOWER_IS_BETTER = new Set(["fpr", "logLoss", "brier", "ece", "mse", "rmse", "mae", "mape", "fp", "fn"]);
/** These are best at a target, such as a bias of 0. */
const NEITHER = new Set(["calibrationRatio", "bias", "slope", "intercept"]);

/** 1 for a metric that is better when higher, -1 when lower, and 0 when it is neither. */
export function directionOf(metric: string): 1 | -1 | 0 {
  return NEITHER.has(metric) ? 0 : LOWER_IS_BETTER.has(metric) ? -1 : 1;
}
