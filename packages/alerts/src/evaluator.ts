import { randomUUID } from "node:crypto";
import { type Alert, DAY, HOUR, type WebhookBody } from "@rocwatch/api";
import { HEADLINE_METRIC } from "@rocwatch/metrics/internal";
import { floorTo, type History, isReadingBacklog, type Model, Reader, type Version } from "@rocwatch/monitor";
import type { Store, Tables } from "@rocwatch/store";
import { type Evidence, toAlert } from "./alert.ts";
import { advance, type DropState, type Incident, startState } from "./drop/drop-rule.ts";

export const DROP_RULE = "drop";

/** The rule's state, and what the evaluator needs to carry on from it. Part of the store format. */
export interface StoredState extends DropState {
  /** Of the open incident. */
  alertId: string | null;
  /** What the version was like when the cursor last had nothing left to test. */
  testedAs: string | null;
  /** The label settings under which the baseline was measured. */
  policy: string;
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
      if (versions.every(({ newestAt }) => newestAt <= now)) this.#settled.set(name, revision);
    }
    return announced;
  }

  /** True while there is more to test. */
  async #testNextDay(name: string, versionName: string, now: number, announced: Alert[]): Promise<boolean> {
    const found = await this.#reader.read(name, async (history, tables) => {
      const { model } = history;
      const version = model.versions.find((one) => one.name === versionName);
      const span = version && testable(history, version, now);
      if (!version || !span) return undefined;
      const key = { modelId: model.id, version: versionName, rule: DROP_RULE };
      const row = await tables.ruleStates.get(key);
      const stored: StoredState | undefined = row && JSON.parse(row.state);
      const previous = resume(stored, span, JSON.stringify(history.policy));
      const testedAs = `${version.labelled} ${span.until}`;
      if (previous.testedAs === testedAs || previous.cursor > span.until) return undefined;

      const isRestated = previous.policy !== stored?.policy;
      const baseline = isRestated ? undefined : (JSON.parse(row?.baseline ?? "null") ?? undefined);
      const progress = await advance(history, version, previous, baseline, span.until);
      const more = floorTo(previous.cursor, DAY) < floorTo(span.until, DAY);
      return {
        model,
        key,
        revision: row?.revision ?? 0,
        previous,
        testedAs: more ? null : testedAs,
        more,
        isRestated,
        ...progress,
      };
    });
    if (!found) return false;

    const { model, key, previous, state, changes, completed, testedAs } = found;
    let { alertId } = previous;
    const named = changes.map((incident) => {
      const id = alertId ?? randomUUID();
      alertId = incident.resolvedAt === null ? id : null;
      return { id, incident };
    });
    const next: StoredState = { ...state, alertId, testedAs, policy: previous.policy };
    const alerts = await this.#store.write(async (tables) => {
      const baseline = completed || found.isRestated ? JSON.stringify(completed ?? null) : undefined;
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

interface Testable {
  from: number;
  /** Inclusive. */
  until: number;
}

/** The prediction times that the rule may test now: those with labels, that are settled, and not in the future. */
function testable({ model, policy, settledUntil }: History, version: Version, now: number): Testable | undefined {
  const { defaultRule } = model.settings;
  if (defaultRule === false || model.newestLabelAt === null) return undefined;
  const waits = settledUntil != null && !(typeof defaultRule === "object" && defaultRule.provisional);
  const from = policy.otherwise ? version.firstAt : version.firstLabelledAt;
  const newest = policy.otherwise && waits ? version.newestAt : version.newestLabelledAt;
  const until = Math.min(newest ?? 0, now, waits ? settledUntil - 1 : now);
  return from !== null && from <= until ? { from, until } : undefined;
}

/**
 * Starts again when older history turns up, as long as nothing has been concluded without it. New label settings
 * restate history, so the baseline is measured again, while what has fired stands.
 */
function resume(stored: StoredState | undefined, { from, until }: Testable, policy: string): StoredState {
  const fresh = { ...startState(from), alertId: null, testedAs: null, policy };
  if (!stored) return fresh;
  const { windowsFrom, incident, alertId } = stored;
  if (stored.policy !== policy) return { ...fresh, windowsFrom, incident, alertId, quietUntil: until };
  return windowsFrom > 0 || from > stored.startedAt - HOUR ? stored : fresh;
}
