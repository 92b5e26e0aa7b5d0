import { afterEach, expect, test, vi } from "vitest";
import { parseConfig } from "./load-config.ts";

afterEach(() => vi.unstubAllEnvs());

function faultsOf(source, needs = []) {
  try {
    return parseConfig(source, "f", needs) && [];
  } catch ({ message }) {
    return message.split(/; (?=f:)/);
  }
}

test("every fault of rules and channels is reported at once, by line", () => {
  const source = `channels:
  pager: { type: pagerduty }
  hook: { type: webhook, url: "https://example.com/private", secret: hunter2 }
models:
  m:
    task: regression
    rules:
      - { type: dorp }
      - { type: drop, metric: bias }
      - { type: limit, metric: rmse }
      - { type: limit, metric: rmse, min: 2, max: 1, window: 90s }
      - { type: limit, metric: rsme, max: 1 }
      - { type: drop, metric: recall }
      - { type: silence, notify: [pagr] }
      - { type: drift, per: class }
      - { type: drop, version: 1.10, baseline: { from: 2026-02-01 } }
`;
  const faults = faultsOf(source);
  expect(new Set(faults.map((fault) => Number(fault.split(":")[1])))).toEqual(
    new Set([2, 3, 8, 9, 10, 11, 12, 13, 14, 15, 16]),
  );
  expect(faults).toEqual(
    expect.arrayContaining([
      expect.stringMatching(
        /^f:13: models.m.rules.5: the metric of a regression model must be one of mse, rmse, mae,.* got "recall"$/,
      ),
      'f:14: models.m.rules.6.notify: there is no channel "pagr": the channels are pager, hook',
      "f:10: models.m.rules.2: needs min, max or both",
    ]),
  );
  expect(faults.join()).not.toMatch(/hunter2|private/);
});

test("a rule is read with zero as a limit, and one name as a list", () => {
  const { models } = parseConfig(
    "models: { m: { rules: [{ type: limit, metric: fn, max: 0, version: 7, for: 10m }] } }",
    "f",
  );
  expect(models.m.rules).toEqual([{ type: "limit", metric: "fn", max: 0, version: ["7"], for: 600_000 }]);
});

test("a variable is needed only by the commands that use its section, and is only text among the models", () => {
  const variable = ["$", "{PAGER_KEY}"].join("");
  const source = `models: { m: { positive: "${variable}", rules: [{ type: drop, notify: pager }] } }\nchannels: { pager: { type: pagerduty, key: "${variable}" } }`;
  expect([faultsOf(source), faultsOf(source, ["channels"])]).toEqual([
    [],
    ["f:2: channels.pager.key: the variable PAGER_KEY is not set"],
  ]);
  vi.stubEnv("PAGER_KEY", "a: $& b");
  expect(parseConfig(source, "f", ["channels"])).toMatchObject({
    channels: { pager: { key: "a: $& b" } },
    models: { m: { positive: variable } },
  });
});
