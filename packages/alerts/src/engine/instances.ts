import { ruleError } from "@rocwatch/config";
import type { Model, Selection, Version } from "@rocwatch/monitor";
import type { Term } from "@rocwatch/store";
import { type ActiveRule, watchesArrival } from "./active-rules.ts";

/** Stands for the version, where a rule watches several at once. */
export const WHOLE_MODEL = "*";
const MAX_VALUES_WATCHED = 1000;

/** What one rule watches on its own: a version or the whole model, in one segment or class or in all. */
export interface AlertInstance {
  rule: ActiveRule;
  /** With the version's name, what its state is stored under. Part of the store format. */
  key: string;
  version: Version;
  selection: Selection;
  class: string | null;
  /** How many segments or classes the rule tests side by side. */
  siblings: number;
}

export const idOf = (version: string, key: string): string => `${key}\n${version}`;
export const ruleKeyOf = (instanceKey: string): string => instanceKey.replace(/ .*/s, "");

/** Several versions as one. */
export function pool(versions: readonly Version[]): Version {
  const known = (field: keyof Version): number[] =>
    versions.map((version) => version[field]).filter((value) => typeof value === "number");
  const compact = (field: keyof Version, pick: (a: number, b: number) => number): number | null =>
    known(field).reduce<number | null>((all, one) => pick(all ?? one, one), null);
  const total = (field: keyof Version): number => known(field).reduce((sum, one) => sum + one, 0);
  return {
    name: WHOLE_MODEL,
    shadow: false,
    predictions: total("predictions"),
    labelled: total("labelled"),
    revision: total("revision"),
    firstAt: compact("firstAt", Math.min) ?? 0,
    newestAt: compact("newestAt", Math.max) ?? 0,
    firstLabelledAt: compact("firstLabelledAt", Math.min),
    newestLabelledAt: compact("newestLabelledAt", Math.max),
    backfilledUntil: compact("backfilledUntil", Math.max),
    backfilledPredictionsUntil: compact("backfilledPredictionsUntil", Math.max),
  };
}

export const liveVersions = ({ versions }: Model): Version[] => versions.filter(({ shadow }) => !shadow);

function partitionsOf(
  rule: ActiveRule,
  { task }: Model,
  terms: readonly Term[],
): { segment?: string; class?: string }[] {
  if (watchesArrival(rule)) return [{}];
  const { per, segment } = rule;
  if (per === undefined) return [{ segment }];
  const named = (kind: string, prefix = ""): string[] =>
    terms
      .flatMap((one) => (one.kind === kind && one.term.startsWith(prefix) ? one.term : []))
      .sort()
      .slice(0, MAX_VALUES_WATCHED);
  if (per !== "class") return named("segment", `${per}:`).map((term) => ({ segment: term }));
  return (task === "binary" ? ["positive", "negative"] : named("class")).map((name) => ({ segment, class: name }));
}

export function instancesOf(rule: ActiveRule, model: Model, terms: readonly Term[]): AlertInstance[] {
  const wanted = watchesArrival(rule) ? undefined : rule.version;
  const matched = model.versions.filter(({ name }) => wanted?.includes(name) ?? true);
  const live = matched.filter(({ shadow }) => !shadow);
  const isPooled = watchesArrival(rule) || rule.pooled;
  const groups = isPooled
    ? [{ version: pool(live), versions: live.map(({ name }) => name) }].filter(() => live.length > 0)
    : matched.map((version) => ({ version, versions: [version.name] }));
  const slices = partitionsOf(rule, model, terms);
  return groups.flatMap(({ version, versions }) =>
    slices.map(({ segment, class: name }) => ({
      rule,
      key: "per" in rule && rule.per ? `${rule.key} ${name ?? segment}` : rule.key,
      version,
      selection: { versions, segment },
      class: name ?? null,
      siblings: slices.length,
    })),
  );
}

/** Why any of a model's rules watches nothing, as things stand. That is often a slip of the pen. */
export function idleRules({ name, task, settings, versions }: Model, terms: readonly Term[]): string[] {
  return (settings.rules ?? []).flatMap((rule, i) => {
    if (watchesArrival(rule)) return [];
    const { version, segment, per } = rule;
    const has = (matches: (term: string) => boolean): boolean =>
      terms.some(({ kind, term }) => kind === "segment" && matches(term));
    const why =
      ruleError(task, rule) ??
      (version && !versions.some((one) => version.includes(one.name))
        ? `no version ${version.join(" or ")} has come`
        : undefined) ??
      (segment && !has((term) => term === segment) ? `no event is in the segment ${segment}` : undefined) ??
      (per && per !== "class" && !has((term) => term.startsWith(`${per}:`))
        ? `no event has a segment named ${per}`
        : undefined);
    return why ? `models.${name}.rules.${i} watches nothing: ${why}` : [];
  });
}
