#!/usr/bin/env node
import { Command, type Option } from "commander";
import { version } from "../../../package.json" with { type: "json" };
import { BAD_USAGE, exitWith, UsageError } from "./errors.ts";
import { type EvalFlags, evalOptions, fileOptions, type ImportFlags, importOptions } from "./files/file-options.ts";
import {
  configOption,
  type Flags,
  kafkaOptions,
  registryOption,
  replayOptions,
  serveOptions,
  storeOption,
  urlOption,
} from "./options.ts";
import type { ReplayFlags } from "./replay.ts";
import { resolveSettings } from "./settings.ts";

const program = new Command("rocwatch")
  .description("Live quality of production ML models, from their predictions and labels.")
  .version(version)
  .configureOutput({ outputError: (message) => exitWith(new UsageError(message.replace(/^error: /, ""))) })
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : BAD_USAGE));

// Each command is loaded when it runs, so that `eval` does not wait for a web server.
function command(name: string, description: string, options: Option[], example: string): Command {
  const made = program
    .command(name)
    .description(description)
    .addHelpText("after", `\nExample:\n  rocwatch ${name} ${example}`);
  for (const option of [...options, configOption()]) made.addOption(option);
  return made;
}

command(
  "serve",
  "run the API, the dashboard and alerts, and read from Kafka if brokers are given",
  [...serveOptions(), storeOption(), ...kafkaOptions()],
  "--kafka localhost:9092 --topics predictions,labels",
).action(async (flags: Flags, self: Command) => {
  const settings = resolveSettings(flags);
  const { demoSettings, serve } = await import("./serve.ts");
  const typedWebhook = self.getOptionValueSource("webhook") === "cli" ? flags.webhook : undefined;
  return serve(settings.demo ? demoSettings(settings, typedWebhook) : settings);
});

command(
  "worker",
  "only read from Kafka, into a store that a server on this machine shows",
  [storeOption(), ...kafkaOptions()],
  "--kafka localhost:9092 --topics predictions,labels --store /data/store.db",
).action(async (flags: Flags) => (await import("./work.ts")).work(resolveSettings(flags)));

command(
  "doctor",
  "check the settings, store, brokers and topics, and show how the latest records would be read",
  [storeOption(), ...kafkaOptions()],
  "--config rocwatch.yaml",
).action(async (flags: Flags) => (await import("./doctor.ts")).doctor(flags));

/** A store that is typed wins over an address from the environment. */
function chosenUrl(self: Command): string | undefined {
  const isTyped = (name: string): boolean => self.getOptionValueSource(name) === "cli";
  if (isTyped("url") && isTyped("store")) throw new UsageError("give --url or --store, not both");
  return isTyped("store") ? undefined : self.getOptionValue("url");
}

command(
  "replay",
  "read rejected events again, once their cause is mended",
  [...replayOptions(), urlOption(), storeOption(), registryOption()],
  "--topic risk",
).action(async (flags: ReplayFlags, self: Command) =>
  (await import("./replay.ts")).replay({ ...flags, url: chosenUrl(self) }),
);

const FILES = "CSV, TSV, JSON Lines or Parquet, gzipped or not; - is standard input";

command(
  "eval",
  "print the exact report of files, with no server",
  [...evalOptions(), ...fileOptions()],
  "predictions.csv labels.csv --map score=proba,label=y_true",
)
  .argument("<file...>", FILES)
  .action(async (paths: string[], flags: EvalFlags) => (await import("./files/eval.ts")).evaluate(paths, flags));

command(
  "import",
  "add past predictions or labels to a store or a server; safe to run twice",
  [urlOption(), ...importOptions(), storeOption(), ...fileOptions()],
  "march.csv --model churn --url http://127.0.0.1:4750",
)
  .argument("<file...>", FILES)
  .action(async (paths: string[], flags: ImportFlags, self: Command) => {
    await (await import("./files/import.ts")).importFiles(paths, { ...flags, url: chosenUrl(self) });
  });

// A reader that has had enough, such as `head`, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) =>
  error.code === "EPIPE" ? process.exit(0) : exitWith(error),
);

await program.parseAsync().catch(exitWith);
