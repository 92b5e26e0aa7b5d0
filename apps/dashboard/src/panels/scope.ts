import { type Alert, baselinePeriod, type ModelInfo, writeTime } from "@rocwatch/api";
import type { Range } from "../view/range.ts";
import type { ShownVersion } from "../view/versions.ts";
import type { Params, View } from "../view/view.ts";

/** What every part of a page about one model is about. */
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
  /** Whether nothing in the range is settled, so that the figures are of labels still coming. */
  provisional: boolean;
  /** Changes the URL, so Back undoes it. */
  go(change: Partial<View>): void;
}

/** Default: the chosen version, or all pooled. Shadows are never pooled, so where there is nothing else it is the newest. */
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

/** Of the versions shown, the one whose baseline the page is held against. */
export function judgedVersion({ model, versions }: Scope): ShownVersion | undefined {
  return (
    versions.find(({ version }) => version === model.headline.version) ??
    versions.findLast(({ shadow }) => !shadow) ??
    versions.at(-1)
  );
}

/** The same query over a version's baseline, if it has one. */
export function overBaseline(scope: Scope, more: Params = {}, version = judgedVersion(scope)): Params | undefined {
  const period = baselinePeriod(version?.baseline);
  return (
    period &&
    selection(scope, { from: writeTime(period.from), to: writeTime(period.to), provisional: "false", ...more })
  );
}

/** For every report, so that its changes can be tested, and panels that need the same one share it. */
export const WITH_INTERVALS = { intervals: "true" };
