import { randomUUID } from "node:crypto";
import { type Alert, DAY, HOUR, type WebhookBody } from "@rocwatch/api";
import { HEADLINE_METRIC } from "@rocwatch/metrics/internal";
import { floorTo, isReadingBacklog, type Model, Reader } from "@rocwatch/monitor";
import type { Store, Tables } from "@rocwatch/store";
import { type Evidence, toAlert } from "./alert.ts";
import { advance, type DropState, type Incident, startState } from "./drop/drop-rule.ts";

export const DROP_RULE = "drop";

/** The rule's state, and what the evaluator needs to carry on from it. Part of the store format. */
export interface StoredState extends DropState {
  /** Of the open incident. */
  alertId: string | null;
  /** The version's count of labels when the cursor last reached its newest one. */
  labelled: number | null;
}

/** Runs the drop rule over whatever is new in the store. Several may run at once: each change is recorded by one. */
export class Evaluator {
  readonly #store: Store;
  readonly #reader: Reader;
  readonly #channels: readonly string[];
  /** The revision at which each model had nothing left to test. */
  readonly #settled = new Map<string, number>();

  /** Every announced change is put in the outbox of each of `channels`. */
  constructor(store: Store, channels: readonly string[]) {
    this.#store = store;
    this.#reader = new Reader(store);
    this.#channels = channels;
  }

  /** Resolves with the alerts that fired or resolved, apart from those of backfills. */
  async run(now: number, signal?: AbortSignal): Promise<Alert[]> {
    if (await this.#store.read((tables) => isReadingBacklog(tables, now))) return [];
    const announced: Alert[] = [];
    for (const [name, revision] of await this.#reader.revisions()) {
      if (this.#settled.get(name) === revision) continue;
      const versions = await this.#reader.read(name, async ({ model }) => model.versions);
      for (const version of versions)
        while (!signal?.aborted && (await this.#testNextDay(name, version.name, now, announced)));
      if (signal?.aborted) break;
      if (versions.every(({ newestLabelledAt }) => (newestLabelledAt ?? 0) <= now)) this.#settled.set(name, revision);
    }
    return announced;
  }

  /** True while there is more to test. */
  async #testNextDay(name: string, versionName: string, now: number, announced: Alert[]): Promise<boolean> {
    const found = await this.#reader.read(name, async (history, tables) => {
      const { model } = history;
      const version = model.versions.find((one) => one.name === versionName);
      if (!version?.firstLabelledAt || !version.newestLabelledAt || version.firstLabelledAt > now) return undefined;
      const key = { modelId: model.id, version: versionName, rule: DROP_RULE };
      const row = await tables.ruleStates.get(key);
      const previous = resume(row && JSON.parse(row.state), version.firstLabelledAt);
      const until = Math.min(version.newestLabelledAt, now);
      if (previous.labelled === version.labelled || previous.cursor > until) return undefined;

      const progress = await advance(
        history,
        version,
        previous,
        JSON.parse(row?.baseline ?? "null") ?? undefined,
        until,
      );
      const isLast = floorTo(previous.cursor, DAY) === floorTo(until, DAY);
      const labelled = isLast && until === version.newestLabelledAt ? version.labelled : null;
      return { model, key, revision: row?.revision ?? 0, previous, labelled, more: !isLast, ...progress };
    });
    if (!found) return false;

    const { model, key, previous, state, changes, completed, labelled } = found;
    let { alertId } = previous;
    const named = changes.map((incident) => {
      const id = alertId ?? randomUUID();
      alertId = incident.resolvedAt === null ? id : null;
      return { id, incident };
    });
    const next: StoredState = { ...state, alertId, labelled };
    const alerts = await this.#store.write(async (tables) => {
      const baseline = completed && JSON.stringify(completed);
      if (!(await tables.ruleStates.put(key, found.revision, JSON.stringify(next), baseline))) return undefined;
      const recorded = [];
      for (const { id, incident } of named)
        recorded.push(await this.#record(tables, model, key.version, id, incident, now));
      await tables.models.touch(model.id);
      return recorded.filter((alert) => alert !== undefined);
    });
    announced.push(...(alerts ?? []));
    return alerts !== undefined && found.more;
  }

  async #record(tables: Tables, model: Model, version: string, id: string, incident: Incident, now: number) {
    const { onset, firedAt, resolvedAt, value, labelled, baseline } = incident;
    const evidence = JSON.stringify({ value, labelled, baseline } satisfies Evidence);
    const row = {
      id,
      version,
      rule: DROP_RULE,
      metric: HEADLINE_METRIC[model.task],
      onset,
      firedAt,
      resolvedAt,
      evidence,
    };
    await tables.alerts.put(model.id, row);
    if (!incident.announced) return undefined;
    const data = toAlert(model.name, row);
    const body: WebhookBody = { type: `alert.${data.state}`, data };
    for (const channel of this.#channels) {
      await tables.outbox.add({ alertId: id, channel, kind: body.type, body: JSON.stringify(body) }, now);
    }
    return data;
  }
}

/** Starts again when older history turns up, as long as nothing has been concluded without it. */
function resume(stored: StoredState | undefined, firstLabelledAt: number): StoredState {
  if (stored && (stored.windowsFrom > 0 || firstLabelledAt > stored.startedAt - HOUR)) return stored;
  return { ...startState(firstLabelledAt), alertId: null, labelled: null };
}
