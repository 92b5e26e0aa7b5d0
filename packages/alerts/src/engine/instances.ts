import { type Rule, ruleError } from "@rocwatch/config";
import { taskDefinition } from "@rocwatch/metrics/internal";
import type { Model } from "@rocwatch/monitor";
import type { Term } from "@rocwatch/store";
import { type ActiveRule, type AlertInstance, pool, watchesArrival } from "../core/instance.ts";

const MAX_VALUES_WATCHED = 1000;

export const ruleKeyOf = (instanceKey: string): string => instanceKey.replace(/ .*/s, "");

function partitionsOf(
  rule: ActiveRule,
  { task }: Model,
  terms: readonly Term[],
): { segment?: string; class?: string }[] {
  const { per, segment } = rule;
  if (per === undefined) return [{ segment }];
  const named = (kind: string, prefix = ""): string[] =>
    terms
      .flatMap((one) => (one.kind === kind && one.term.startsWith(prefix) ? one.term : []))
      .sort()
      .slice(0, MAX_VALUES_WATCHED);
  if (per !== "class") return named("segment", `${per}:`).map((term) => ({ segment: term }));
  return (taskDefinition(task).classes?.names ?? named("class")).map((name) => ({ segment, class: name }));
}

export function instancesOf(rule: ActiveRule, model: Model, terms: readonly Term[]): AlertInstance[] {
  const matched = model.versions.filter(({ name }) => rule.version?.includes(name) ?? true);
  const live = matched.filter(({ shadow }) => !shadow);
  const isPooled = watchesArrival(rule) || rule.pooled;
  const groups = isPooled
    ? [{ version: pool(live), versions: live.map(({ name }) => name) }].filter(() => live.length > 0)
    : matched.map((version) => ({ version, versions: [version.name] }));
  const partitions = partitionsOf(rule, model, terms);
  return groups.flatMap(({ version, versions }) =>
    partitions.map(({ segment, class: name }) => ({
      rule,
      key: rule.per ? `${rule.key} ${name ?? segment}` : rule.key,
      version,
      selection: { versions, segment },
      class: name ?? null,
      siblings: partitions.length,
    })),
  );
}

/** A warning for each rule that matches nothing so far, which is often due to a typo. */
export function idleRules({ name, task, settings, versions }: Model, terms: readonly Term[]): string[] {
  return (settings.rules ?? []).flatMap((rule: Rule, i) => {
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
