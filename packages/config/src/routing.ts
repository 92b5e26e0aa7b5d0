/** The channel that the `webhook` setting, or `--webhook`, makes. */
const WEBHOOK_CHANNEL = "webhook";

const entriesOf = (value: unknown): [string, unknown][] =>
  Object.entries(typeof value === "object" ? (value ?? {}) : {});

/** Rules that name a channel which is not there. It reads the file as written, so that these are reported with all other faults. */
export function unknownChannels(written: unknown): { path: PropertyKey[]; message: string }[] {
  const { channels, models } = Object(written);
  const names = entriesOf(channels).map(([name]) => name);
  const advice = names.length > 0 ? `the channels are ${names.join(", ")}` : "add it under channels";
  return entriesOf(models).flatMap(([model, settings]) => {
    const { rules, defaultRule } = Object(settings);
    const all = [
      { path: ["defaultRule"], rule: defaultRule },
      ...entriesOf(rules).map(([i, rule]) => ({ path: ["rules", Number(i)], rule })),
    ];
    return all.flatMap(({ path, rule }) =>
      [Object(rule).notify ?? []]
        .flat()
        .filter((name) => name !== WEBHOOK_CHANNEL && !names.includes(String(name)))
        .map((name) => ({
          path: ["models", model, ...path, "notify"],
          message: `there is no channel ${JSON.stringify(name)}: ${advice}`,
        })),
    );
  });
}
