#!/usr/bin/env node
import { Command, type Option } from "commander";
import { version } from "../../../package.json" with { type: "json" };
import { BAD_USAGE, exitWith, UsageError } from "./errors.ts";
import { commonOptions, type Flags, serveOptions } from "./options.ts";
import { demoSettings, serve } from "./serve.ts";
import { resolveSettings } from "./settings.ts";
import { work } from "./work.ts";

const program = new Command("rocwatch")
  .description("Live quality of production ML models, from their predictions and labels.")
  .version(version)
  .configureOutput({ outputError: (message) => exitWith(new UsageError(message.replace(/^error: /, ""))) })
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : BAD_USAGE));

function command(name: string, description: string, options: Option[], example: string): Command {
  const made = program
    .command(name)
    .description(description)
    .addHelpText("after", `\nExample:\n  rocwatch ${name} ${example}`);
  for (const option of options) made.addOption(option);
  return made;
}

command(
  "serve",
  "run the API, the dashboard and alerts, and read from Kafka if brokers are given",
  [...serveOptions(), ...commonOptions()],
  "--kafka localhost:9092 --topics predictions,labels",
).action((flags: Flags, self: Command) => {
  const settings = resolveSettings(flags);
  const typedWebhook = self.getOptionValueSource("webhook") === "cli" ? flags.webhook : undefined;
  return serve(settings.demo ? demoSettings(settings, typedWebhook) : settings);
});

command(
  "worker",
  "only read from Kafka, into a store that a server on this machine shows",
  commonOptions(),
  "--kafka localhost:9092 --topics predictions,labels --store /data/store.db",
).action((flags: Flags) => work(resolveSettings(flags)));

await program.parseAsync().catch(exitWith);
