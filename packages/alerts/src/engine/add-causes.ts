// Adds causes to the alerts of a round, between its test and its write.
import { setTimeout as sleep } from "node:timers/promises";
import type { Alert } from "@rocwatch/api";
import type { Reader } from "@rocwatch/monitor";
import type { AlertRow } from "@rocwatch/store";
import { evidenceOf, withEvidence } from "../records/alert.ts";
import { brokenIn } from "../records/broken-features.ts";
import { FEATURES_METRIC } from "../rule-types/features/rule-type.ts";
import { type CauseSearch, searchCauses } from "./causes.ts";
import type { Update } from "./state-cache.ts";

/** A round's alerts wait this long for their causes, all together. */
const BUDGET_MS = 2000;

export interface CauseDependencies {
  reader: Reader;
  warn(message: string): void;
  causesBudgetMs?: number;
}

/** Each search has a snapshot of its own, because on PostgreSQL a failed query would end the rules' transaction. */
function searchStore(reader: Reader, model: string, search: CauseSearch, unwritten: AlertRow[]) {
  return reader.read(model, async (history, tables): Promise<Alert["causes"]> => {
    const stored = await tables.alerts.get(search.alertId);
    if (stored && evidenceOf(stored).causes) return [];
    return searchCauses(history, search, async (versions, span) =>
      brokenIn(
        [...(await tables.alerts.during(history.model.id, FEATURES_METRIC, span)), ...unwritten],
        versions,
        span,
      ),
    );
  });
}

/** Never rejects. An alert whose search fails or runs out of time goes out without causes. */
export async function addCauses(
  { reader, warn, causesBudgetMs = BUDGET_MS }: CauseDependencies,
  model: string,
  updates: readonly Update[],
): Promise<void> {
  const due = updates.flatMap(({ changes, searches = [] }) => searches.map((search) => ({ changes, search })));
  if (due.length === 0) return;
  const unwritten = updates.flatMap(({ changes }) => changes.flatMap((one) => (one.kind === "fired" ? one.row : [])));
  const deadline = performance.now() + causesBudgetMs;
  const timer = new AbortController();
  const timeout = sleep(causesBudgetMs, [], { signal: timer.signal }).catch(() => []);
  for (const { changes, search } of due) {
    if (performance.now() >= deadline) break;
    const searching = searchStore(reader, model, search, unwritten).catch((error: unknown) => {
      warn(`the causes of an alert of ${model} could not be found: ${String(error)}`);
      return [];
    });
    const causes = await Promise.race([searching, timeout]);
    if (causes.length === 0) continue;
    const fired = changes.find((change) => change.kind === "fired" && change.row.id === search.alertId);
    if (fired?.kind === "fired") fired.row = withEvidence(fired.row, { causes });
    else changes.unshift({ kind: "updated", announced: false, id: search.alertId, evidence: { causes } });
  }
  timer.abort();
}
