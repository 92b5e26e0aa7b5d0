import { type Alert, baselinePeriod, type ModelInfo, writeTime } from "@rocwatch/api";
import type { Range } from "../view/range.ts";
import type { ShownVersion } from "../view/versions.ts";
import type { Params, View } from "../view/view.ts";

/** The selection that all panels of a model or comparison page share. */
export interface Scope {
  model: ModelInfo;
  view: View;
  range: Range;
  now: number;
  metric: string;
  /** Makes the metric that of one class against the rest. */
  ofClass?: string;
  versions: ShownVersion[];
  alerts: Alert[];
  /** True if labels may still arrive for the whole range, so that every figure may change. */
  provisional: boolean;
  /** Changes the URL, so Back undoes it. */
  go(change: Partial<View>): void;
}

/**
 * The version to query, or undefined to pool all live versions. Shadows are never pooled, so if there are only shadows
 * it is the newest.
 */
function selectedVersion({ view, versions }: Scope): string | undefined {
  const live = versions.filter(({ shadow }) => !shadow);
  return view.version ?? (live.length === 0 || versions.length === 1 ? versions.at(-1)?.version : undefined);
}

/** A query over the page's version, segment and range. */
export function selection(scope: Scope, more: Params = {}): Params {
  const {
    model,
    view: { from, to, segment },
    provisional,
  } = scope;
  return {
    model: model.model,
    from,
    to,
    segment,
    version: selectedVersion(scope),
    provisional: String(provisional),
    ...more,
  };
}

export const perVersion = (scope: Scope, more: Params = {}): Params[] =>
  scope.versions.map(({ version }) => selection(scope, { version, ...more }));

/** The shown version whose baseline the page compares with. */
export function primaryVersion({ model, versions }: Scope): ShownVersion | undefined {
  return (
    versions.find(({ version }) => version === model.headline.version) ??
    versions.findLast(({ shadow }) => !shadow) ??
    versions.at(-1)
  );
}

/** The same query over a version's baseline, if it has one. */
export function overBaseline(scope: Scope, more: Params = {}, version = primaryVersion(scope)): Params | undefined {
  const period = baselinePeriod(version?.baseline);
  return (
    period &&
    selection(scope, { from: writeTime(period.from), to: writeTime(period.to), provisional: "false", ...more })
  );
}

/**
 * Passed with every report request: changes can then be tested, and panels that need the same report share one request.
 */
export const WITH_INTERVALS = { intervals: "true" };
