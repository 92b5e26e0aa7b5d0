import { type Alert, type BaselineInfo, writeTime } from "@rocwatch/api";
import type { Model } from "@rocwatch/monitor";
import type { Tables } from "@rocwatch/store";
import { toAlert } from "./alert.ts";
import { GAUGES } from "./drop/gauge.ts";
import { DROP_RULE, type StoredState } from "./evaluator.ts";

/** Firing ones first, then the newest. */
export async function readAlerts(tables: Tables, limit: number, model?: string): Promise<Alert[]> {
  const errors = await tables.outbox.errors();
  const rows = await tables.alerts.list(limit, model);
  return rows.map((row) => ({ ...toAlert(row.model, row), deliveryError: errors.get(row.id) }));
}

export interface RuleStanding {
  firing: boolean;
  baseline: BaselineInfo | null;
}

/** Where the drop rule stands, by version. */
export async function readStandings(tables: Tables, model: Model): Promise<Map<string, RuleStanding>> {
  const standings = new Map<string, RuleStanding>();
  for (const { version, state } of await tables.ruleStates.of(model.id, DROP_RULE)) {
    const { incident, reference }: StoredState = JSON.parse(state);
    const baseline = reference && {
      ...reference,
      from: writeTime(reference.from),
      to: writeTime(reference.to),
      limit: GAUGES[model.task].worsen(reference.value, 1),
    };
    standings.set(version, { firing: incident !== null, baseline });
  }
  return standings;
}
