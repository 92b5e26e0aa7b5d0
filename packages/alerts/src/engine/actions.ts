// What a user can do about an alert. Each action is one transaction, and returns the updated alert.
import { ALERT_TYPES, type Alert } from "@rocwatch/api";
import { quote } from "@rocwatch/events";
import { MonitorError } from "@rocwatch/monitor";
import { type Store, StoreError, type Tables } from "@rocwatch/store";
import { type RuleState, startState } from "../core/state.ts";
import { evidenceOf, instanceKeyOf } from "../records/alert.ts";
import { notify } from "../records/outbox.ts";
import { ruleType } from "../rule-types/registry.ts";
import { describeAlerts } from "./read.ts";

type Row = NonNullable<Awaited<ReturnType<Tables["alerts"]["get"]>>>;

const keyOf = (row: Row) => ({ modelId: row.modelId, version: row.version, rule: instanceKeyOf(row) });

function act(store: Store, id: string, now: number, work: (tables: Tables, row: Row) => Promise<void>): Promise<Alert> {
  return store.write(async (tables) => {
    const row = await tables.alerts.get(id);
    if (row) await work(tables, row);
    const changed = await tables.alerts.get(id);
    const [alert] = await describeAlerts(tables, changed ? [changed] : [], now);
    if (!row || !alert) throw new MonitorError("not-found", `there is no alert ${quote(id)}`);
    await tables.models.touch(row.modelId);
    return alert;
  });
}

/**
 * Records that someone is handling the alert, and notifies the channels that received it and can show an
 * acknowledgement.
 */
export function acknowledgeAlert(store: Store, id: string, now: number): Promise<Alert> {
  return act(store, id, now, async (tables, row) => {
    if (!(await tables.alerts.acknowledge(id, now)) || row.resolvedAt !== null) return;
    await notify(tables, row.model, { ...row, acknowledgedAt: now }, "alert.acknowledged", [], now);
  });
}

/**
 * Suppresses new notifications for the alert's instance for this long. An alert that is still firing afterwards is
 * sent then. One that was already sent is silenced in the channels that repeat it.
 */
export function muteAlert(store: Store, id: string, forMs: number, now: number): Promise<Alert> {
  return act(store, id, now, async (tables, row) => {
    if (!(await tables.ruleStates.mute(keyOf(row), now + forMs)))
      throw new MonitorError("bad-query", "this alert's rule is no longer in use");
    // The alert that fires now may be a later one than `row`.
    const { incident, alertId }: RuleState = JSON.parse((await tables.ruleStates.get(keyOf(row)))?.state ?? "{}");
    if (!incident?.announced || !alertId) return;
    await tables.alerts.silence(alertId, now + forMs);
    await tables.outbox.repeatNow(alertId, now);
  });
}

/** Resolves it, and has its rule learn a new baseline from the cursor on. */
export function rebaselineAlert(store: Store, id: string, now: number): Promise<Alert> {
  return act(store, id, now, async (tables, row) => {
    const { type } = evidenceOf(row);
    if (!ALERT_TYPES[type].hasBaseline) throw new MonitorError("bad-query", `a ${type} rule has no baseline`);
    const stored = await tables.ruleStates.get(keyOf(row));
    const state: RuleState | undefined = stored && JSON.parse(stored.state);
    if (!stored || !state?.incident || state.alertId !== id)
      throw new MonitorError("bad-query", "only a firing alert can set a new baseline");

    const { startedAt, cursor, quietUntil, policy, marks } = state;
    const windowsFrom = Math.max(state.windowsFrom, cursor);
    const fresh = { ...startState(startedAt, policy), cursor, quietUntil, marks, windowsFrom, baselineFrom: cursor };
    const next = JSON.stringify({ ...fresh, ...ruleType({ type }).rebaseline?.(state) });
    if (!(await tables.ruleStates.put(keyOf(row), stored.revision, next, "null"))) {
      throw new StoreError("busy", "the alert has just changed");
    }
    const resolved = { ...row, resolvedAt: Math.max(cursor, row.firedAt), resolution: "rebaselined" };
    await tables.alerts.put(row.modelId, resolved);
    if (state.incident.announced) await notify(tables, row.model, resolved, "alert.resolved", [], now);
  });
}
