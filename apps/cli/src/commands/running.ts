import type { Command } from "commander";
import { kafkaOptions } from "../kafka-options.ts";
import { serveOptions, storeOption } from "../options.ts";
import { type Flags, resolveSettings } from "../settings.ts";
import { command } from "./program.ts";

export function addRunningCommands(): void {
  command(
    "serve",
    "run the API, the dashboard and alerts, and read from Kafka if brokers are given",
    [...serveOptions(), storeOption(), ...kafkaOptions()],
    "--kafka localhost:9092 --topics predictions,labels",
  ).action(async (flags: Flags, self: Command) => {
    const settings = resolveSettings(flags, ["publicUrl", "tokens", "webhook", "channels"]);
    const { demoSettings, serve } = await import("../serve.ts");
    const typedWebhook = self.getOptionValueSource("webhook") === "cli" ? flags.webhook : undefined;
    return serve(settings.demo ? demoSettings(settings, typedWebhook) : settings);
  });

  command(
    "worker",
    "only read from Kafka, into a store that a server on this machine shows",
    [storeOption(), ...kafkaOptions()],
    "--kafka localhost:9092 --topics predictions,labels --store /data/store.db",
  ).action(async (flags: Flags) => (await import("../work.ts")).work(resolveSettings(flags)));
}
