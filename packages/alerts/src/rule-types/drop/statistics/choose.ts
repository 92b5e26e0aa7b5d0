import { aucGauge } from "./auc.ts";
import { errorGauge } from "./mean.ts";
import { rateGauge } from "./proportion.ts";
import type { TestStatistic } from "./test-statistic.ts";

/** For every metric that is measured with labels. `name` is the class, if the rule runs per class. */
export function gaugeFor(metric: string, name: string | null = null, minDrop?: number): TestStatistic {
  if (metric === "auc") return aucGauge(minDrop);
  return metric === "rmse" || metric === "mae" ? errorGauge(metric, minDrop) : rateGauge(metric, name, minDrop);
}
