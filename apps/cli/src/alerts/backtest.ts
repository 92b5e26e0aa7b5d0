import { existsSync } from "node:fs";
import { backtestEvents, backtestStored } from "@rocwatch/alerts";
import { type Alert, alertsAnswer } from "@rocwatch/api";
import { loadConfig, type ModelSettings, rulesAsWritten } from "@rocwatch/config";
import { quote } from "@rocwatch/events";
import { type EventFile, hasOutput, InputError, MAP_ADVICE } from "@rocwatch/files";
import { MonitorError, Reader, settingFault } from "@rocwatch/monitor";
import { openStore } from "@rocwatch/store";
import { printable, say, UsageError } from "../errors.ts";
import type { JoinFlags } from "../files/file-options.ts";
import { joinModel } from "../files/join-model.ts";
import { counted, settingsOf } from "../files/reading.ts";
import { serverClient } from "../server-client.ts";
import { DEFAULT_STORE } from "../settings.ts";

export interface BacktestFlags extends JoinFlags {
  url?: string;
  store?: string;
  json?: boolean;
}

/** The earliest time that an event can have. A label that has none is then known with its prediction. */
const NO_TIME = Date.UTC(1990, 0);

export async function backtest(paths: string[], flags: BacktestFlags): Promise<void> {
  const alerts = paths.length > 0 ? await overFiles(paths, flags) : await overHistory(flags);
  process.stdout.write(flags.json ? `${JSON.stringify({ alerts }, null, 2)}\n` : printAlerts(alerts));
}

function segmentNames({ rules = [] }: ModelSettings): string[] {
  const names = rules.flatMap((rule) => (rule.type === "silence" ? [] : [rule.segment?.split(":", 1)[0], rule.per]));
  return names.filter((name): name is string => name !== undefined && name !== "class");
}

async function overFiles(paths: string[], flags: BacktestFlags): Promise<Alert[]> {
  const { models = {} } = loadConfig(flags.config);
  const ruled = Object.keys(models).filter((name) => settingsOf(models, name).rules);
  const likely = flags.model ?? (ruled.length === 1 ? ruled[0] : undefined) ?? "default";
  const segments = [...new Set([...(flags.segments ?? []), ...segmentNames(settingsOf(models, likely))])];
  const { joined, model, inputNotes } = await joinModel(
    paths,
    { ...flags, segments, provisional: true },
    { keepTimes: true, needsLabels: false, adapt: withTimes },
  );
  for (const { message } of inputNotes) say(message);

  const { task, settings } = joined.rules;
  const fault = settingFault(model, settings, task);
  if (fault) throw new MonitorError("bad-settings", fault);
  const unread = segmentNames(settings).find((name) => !segments.includes(name));
  if (unread)
    throw new UsageError(`a rule watches the segment ${quote(unread)}: add --model ${model}, so that it is read`);
  if (ruled.length > 0 && !Object.hasOwn(models, model))
    say(`Only the default rule is run, as the settings have none for ${quote(model)}. --model picks another's.`);
  if (joined.newestLabelAt === null) say("The files have no labels, so only rules that need none are run.");
  return backtestEvents(model, joined);
}

function withTimes(file: EventFile): EventFile {
  if (hasOutput(file.layout) && file.layout.time < 0)
    throw new InputError(`${file.name} has no time column, which a backtest needs: ${MAP_ADVICE}`);
  return {
    ...file,
    read(row, { now }) {
      const clock = { now, defaultTime: NO_TIME };
      const event = file.read(row, clock);
      return event.kind === "prediction" && event.time === NO_TIME
        ? { kind: "refused", reason: "a backtest needs every prediction's time", model: event.model }
        : event;
    },
  };
}

/** The rules in the settings here, if they have any for the model, take the place of those that are stored. */
async function overHistory({ model, url, ...flags }: BacktestFlags): Promise<Alert[]> {
  if (model === undefined) throw new UsageError("give files, or --model with --url or --store");
  const config = loadConfig(flags.config, url || flags.store ? [] : ["store"]);
  const { rules, defaultRule } = settingsOf(config.models, model);
  const isReplaced = rules !== undefined || defaultRule !== undefined;
  if (isReplaced) say("Using the rules in the settings here, in place of those that are stored.");
  if (url) {
    const { name, ask } = serverClient(url);
    const body = JSON.stringify({ model, ...(isReplaced && rulesAsWritten(flags.config, model)) });
    const { alerts } = await ask("backtest", alertsAnswer, body).catch((error) =>
      Promise.reject(/ answered 40[04]: /.test(error.message) ? new UsageError(error.message) : error),
    );
    return alerts.map((alert) => ({ ...alert, link: name + alert.link }));
  }
  const location = flags.store ?? config.store ?? DEFAULT_STORE;
  if (!location.includes("://") && !existsSync(location))
    throw new UsageError(`there is no store at ${location}: give files, --url or --store`);
  const store = await openStore(location);
  return backtestStored(new Reader(store), model, isReplaced ? { rules, defaultRule } : undefined, Date.now()).finally(
    () => store.close(),
  );
}

function printAlerts(alerts: Alert[]): string {
  const minute = (time: string): string => time.slice(0, 16).replace("T", " ");
  const lines = alerts.flatMap(({ firedAt, resolvedAt, onset, rule, version, message }) => [
    `${minute(firedAt)} to ${resolvedAt ? minute(resolvedAt) : "the end"}   ${rule}, version ${version}, onset ${minute(onset)}`,
    `  ${message}`,
  ]);
  const total =
    alerts.length === 0
      ? "No rule would have fired."
      : `${counted(alerts.length, "alert")} would have fired. Times are UTC.`;
  return `${[...lines, total].map(printable).join("\n")}\n`;
}
