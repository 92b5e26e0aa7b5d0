import { type Command, Option } from "commander";
import type { BacktestFlags } from "../alerts/backtest.ts";
import { UsageError } from "../errors.ts";
import { featuresOption, fileOptions, joinOptions, referenceOption } from "../settings/file-options.ts";
import { option, storeOption, text, urlOption } from "../settings/options.ts";
import type { Flags } from "../settings/settings.ts";
import { chosenUrl, command, FILES } from "./program.ts";

// Whether a rule waits for slow labels is the rule's own setting.
const backtestOptions = (): Option[] => [
  new Option("--json", "print the alerts as JSON"),
  ...joinOptions().filter((one) => one.name() !== "provisional"),
  featuresOption(),
  referenceOption(),
];

export function addAlertCommands(): void {
  command(
    "backtest",
    "show when the alert rules would have fired, over files or a model's stored history",
    [...backtestOptions(), urlOption(), storeOption(), ...fileOptions()],
    "predictions.csv labels.csv --model fraud",
  )
    .argument("[file...]", FILES)
    .action(async (paths: string[], flags: BacktestFlags, self: Command) => {
      const typed = ["url", "store"].find((name) => self.getOptionValueSource(name) === "cli");
      if (paths.length > 0 && typed) throw new UsageError(`give files or --${typed}, not both`);
      if (paths.length === 0 && flags.reference !== undefined)
        throw new UsageError("--reference is for files: a stored model uses the one from import --reference");
      await (await import("../alerts/backtest.ts")).backtest(paths, { ...flags, url: chosenUrl(self) });
    });

  command(
    "notify-test",
    "send a sample alert, and then its all-clear, to every channel or to those named",
    [option("--webhook <url>", "a webhook to test, beside those in the settings", text)],
    "oncall",
  )
    .argument("[channel...]", "names under channels in the settings")
    .action(async (names: string[], flags: Flags) =>
      (await import("../alerts/notify-test.ts")).notifyTest(names, flags),
    );
}
