import { type Command, Option } from "commander";
import { kafkaOptions, registryOption } from "../kafka-options.ts";
import { storeOption, urlOption } from "../options.ts";
import type { ReplayFlags } from "../replay.ts";
import type { Flags } from "../settings.ts";
import { chosenUrl, command } from "./program.ts";

const replayOptions = (): Option[] => [
  new Option("--model <name>", "only this model's rejects"),
  new Option("--topic <name>", "only this topic's rejects"),
];

export function addUpkeepCommands(): void {
  command(
    "doctor",
    "check the settings, store, brokers and topics, and show how the latest records would be read",
    [storeOption(), ...kafkaOptions()],
    "--config rocwatch.yaml",
  ).action(async (flags: Flags) => (await import("../doctor.ts")).doctor(flags));

  command(
    "replay",
    "read rejected events again, once their cause is mended",
    [...replayOptions(), urlOption(), storeOption(), registryOption()],
    "--topic risk",
  ).action(async (flags: ReplayFlags, self: Command) =>
    (await import("../replay.ts")).replay({ ...flags, url: chosenUrl(self) }),
  );
}
