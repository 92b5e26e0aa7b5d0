import { readDuration } from "@rocwatch/events";
import { InvalidArgumentError, Option } from "commander";
import { option, text } from "./options.ts";

export interface GateFlags {
  url: string;
  model: string;
  candidate: string;
  control?: string;
  metric?: string;
  margin?: string;
  from?: string;
  segment?: string;
  wait?: number;
  interval: number;
  json?: boolean;
}

function duration(value: string): number {
  const ms = readDuration(value);
  if (!ms) throw new InvalidArgumentError("expected a duration, such as 30s, 10m or 2h");
  return ms;
}

export const gateOptions = (): Option[] => [
  option("--url <address>", "a running rocwatch; ROCWATCH_TOKEN is sent to it", text).makeOptionMandatory(),
  option("--model <name>", "which model", text).makeOptionMandatory(),
  option("--candidate <version>", "the version that is being released", text).makeOptionMandatory(),
  option("--control <version>", "the version to compare it with (default: the busiest other live version)", text),
  option("--metric <name>", "what to judge by (default: the task's headline, such as auc)", text),
  option("--margin <amount>", "how far behind the candidate may be (default: 0.01, or 5% of an error)", text),
  option("--from <time>", "ignore what came before, such as an earlier attempt with the same version", text),
  option("--segment <name:value>", "judge only this segment", text),
  option("--wait <duration>", "keep asking for this long until there is a decision, such as 2h", duration),
  option("--interval <duration>", "the time between questions with --wait", duration).default(30_000, "30s"),
  new Option("--json", "print the answer as JSON"),
];
