import type { Alert } from "@rocwatch/api";
import type { History, Model, Reader } from "@rocwatch/monitor";
import type { Store, Tables, Term } from "@rocwatch/store";
import { isWorthWriting, Ledger, looksDifferent, type Update } from "./ledger.ts";
import { notify, type Route } from "./notices.ts";
import { ROSTER, type Roster, readRoster } from "./roster.ts";
import { activeRules } from "./rules/active-rules.ts";
import { idOf, liveVersions, pool, ruleKeyOf, type Subject, subjectsOf } from "./rules/subjects.ts";
import { type AlertChange, watch } from "./rules/watch.ts";

/** A round holds a snapshot of the store, and on SQLite keeps its thread from folding, so it is kept about this short. */
const ROUND_MS = 100;

interface Round {
  model: Model;
  roster: Roster;
  updates: Update[];
  more: boolean;
}

/** Runs one model's rules against the store, in short rounds: each reads a snapshot, and then writes what it found. */
export class ModelWatch {
  readonly #name: string;
  readonly #store: Store;
  readonly #reader: Reader;
  readonly #routes: readonly Route[];
  #ledger = new Ledger(0);
  /** The revision at which nothing was left to test, and when that would end without any event. */
  #settled = { revision: -1, wakeAt: 0, counts: "" };

  constructor(name: string, store: Store, reader: Reader, routes: readonly Route[]) {
    this.#name = name;
    this.#store = store;
    this.#reader = reader;
    this.#routes = routes;
  }

  /** Resolves with the alerts that were announced. */
  async run(revision: number, now: number, signal?: AbortSignal): Promise<Alert[]> {
    this.#ledger.dropOldMemory(now);
    if (revision === this.#settled.revision && now < this.#settled.wakeAt) return [];
    const announced: Alert[] = [];
    const pass = { done: new Set<string>(), wakeAt: Number.POSITIVE_INFINITY, counts: "" };
    try {
      for (let more = true; more; ) {
        if (signal?.aborted) return announced;
        const round = await this.#reader.read(this.#name, (history, tables) =>
          this.#test(history, tables, now, pass, revision),
        );
        const isWritten = await this.#write(round, now, announced);
        if (!isWritten) pass.wakeAt = now;
        more = round.more && isWritten;
      }
    } catch (error) {
      this.#ledger.forget();
      throw error;
    }
    this.#settled = { revision, wakeAt: pass.wakeAt, counts: pass.counts };
    return announced;
  }

  async #test(
    history: History,
    tables: Tables,
    now: number,
    pass: { done: Set<string>; wakeAt: number; counts: string },
    revision: number,
  ): Promise<Round> {
    const { model } = history;
    if (this.#ledger.modelId !== model.id) this.#ledger = new Ledger(model.id);
    const ledger = this.#ledger;
    let read: Promise<Term[]> | undefined;
    const terms = (): Promise<Term[]> => {
      read ??= tables.terms.of(model.id);
      return read;
    };
    const rules = activeRules(model);
    const subjects: Subject[] = [];
    for (const rule of rules) subjects.push(...subjectsOf(rule, model, "per" in rule ? await terms() : []));
    const rows = (await tables.ruleStates.heads(model.id)).filter(({ rule }) => rule !== ROSTER.rule);
    const heads = new Map(rows.map((row) => [idOf(row.version, row.rule), row]));
    const roster = await readRoster(tables, history, rules, new Set(rows.map(({ rule }) => ruleKeyOf(rule))), now);

    if (!pass.counts) {
      const { predictions, labelled } = pool(model.versions);
      pass.counts = `${predictions} ${labelled} ${model.unmatchedLabels}`;
      // Something has changed and nothing was added, so labels may have been corrected.
      if (pass.counts === this.#settled.counts && revision !== this.#settled.revision) ledger.refresh(subjects);
    }

    const updates: Update[] = [];
    const active = new Set(subjects.map(({ version, key }) => idOf(version.name, key)));
    for (const [id, { version, rule, revision: its }] of heads) {
      if (!active.has(id) && liveVersions(model).length > 0)
        updates.push(orphan(await ledger.open(tables, version, rule, its)));
    }
    const startedAt = performance.now();
    const waiting = subjects.filter(({ version, key }) => !pass.done.has(idOf(version.name, key)));
    for (const subject of waiting) {
      const id = idOf(subject.version.name, subject.key);
      const entry = await ledger.open(tables, subject.version.name, subject.key, heads.get(id)?.revision ?? 0);
      const occasion = {
        now,
        terms,
        quietUntil: roster.quietUntil[subject.rule.key] ?? 0,
        mutedUntil: heads.get(id)?.mutedUntil ?? 0,
      };
      const { changes, more, wakeAt } = await watch(history, subject, entry, occasion);
      if (changes.length > 0 || isWorthWriting(entry)) updates.push({ entry, changes });
      if (!more) pass.done.add(id);
      pass.wakeAt = Math.min(pass.wakeAt, wakeAt);
      if (performance.now() - startedAt > ROUND_MS) break;
    }
    return {
      model,
      roster,
      updates,
      more: waiting.some(({ version, key }) => !pass.done.has(idOf(version.name, key))),
    };
  }

  /** False when another process has written any of it first. */
  async #write({ model, roster, updates }: Round, now: number, announced: Alert[]): Promise<boolean> {
    if (updates.length === 0 && !roster.write) return true;
    const { written, alerts } = await this.#store.write(async (tables) => {
      const done = { written: [] as Update[], alerts: [] as Alert[] };
      if ((await tables.models.find(model.name))?.id !== model.id || (roster.write && !(await roster.write(tables)))) {
        this.#ledger.forget();
        return { ...done, written: undefined };
      }
      for (const update of updates) {
        if (!(await this.#ledger.write(tables, update))) continue;
        done.written.push(update);
        for (const change of update.changes) done.alerts.push(...(await this.#record(tables, model, change, now)));
      }
      if (done.written.some(({ entry, changes }) => changes.length > 0 || looksDifferent(entry)))
        await tables.models.touch(model.id);
      return done;
    });
    for (const update of written ?? []) this.#ledger.confirm(update);
    announced.push(...alerts);
    return written?.length === updates.length;
  }

  async #record(tables: Tables, model: Model, change: AlertChange, now: number): Promise<Alert[]> {
    const found = change.kind === "fired" ? change.row : await tables.alerts.get(change.id);
    if (!found) return [];
    const row = change.kind === "resolved" ? { ...found, resolvedAt: change.at, resolution: change.resolution } : found;
    await tables.alerts.put(model.id, row);
    const kind = change.kind === "resolved" ? "alert.resolved" : "alert.firing";
    return change.announced ? [await notify(tables, model.name, row, kind, this.#routes, now)] : [];
  }
}

/** A state that no rule has any more. Its open alert is closed where its cursor stood. */
function orphan(entry: Update["entry"]): Update {
  const { incident, alertId, cursor = 0 } = entry.state ?? {};
  const changes: AlertChange[] =
    incident && alertId
      ? [
          {
            kind: "resolved",
            id: alertId,
            announced: incident.announced,
            at: Math.max(cursor, incident.firedAt),
            resolution: "rule-changed",
          },
        ]
      : [];
  return { entry, changes, isOrphan: true };
}
