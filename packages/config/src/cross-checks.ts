// Faults of a rule that show only beside another setting. These read the file as written, so that they are reported with all others.
import { TASKS } from "@rocwatch/metrics/internal";
import { WEBHOOK_CHANNEL } from "./channels.ts";
import { ruleError } from "./rules.ts";

const entriesOf = (value: unknown): [string, unknown][] =>
  Object.entries(typeof value === "object" ? (value ?? {}) : {});

export function crossCheck(written: unknown): { path: PropertyKey[]; message: string }[] {
  const { channels, models } = Object(written);
  const names = entriesOf(channels).map(([name]) => name);
  const advice = names.length > 0 ? `the channels are ${names.join(", ")}` : "add it under channels";
  return entriesOf(models).flatMap(([model, settings]) => {
    const { rules, defaultRule, task: named } = Object(settings);
    const task = TASKS.find((one) => one === String(named).toLowerCase());
    const all = [
      { path: ["defaultRule"], rule: Object(defaultRule) },
      ...entriesOf(rules).map(([i, rule]) => ({ path: ["rules", Number(i)], rule: Object(rule) })),
    ];
    return all.flatMap(({ path, rule }) => {
      const unknown = [rule.notify ?? []]
        .flat()
        .filter((name) => name !== WEBHOOK_CHANNEL && !names.includes(String(name)));
      const faults = unknown.map((name) => ({
        path: ["models", model, ...path, "notify"],
        message: `there is no channel ${JSON.stringify(name)}: ${advice}`,
      }));
      const unsuited = task && !ruleError(undefined, rule) && ruleError(task, rule);
      return unsuited ? [...faults, { path: ["models", model, ...path], message: unsuited }] : faults;
    });
  });
}
