import type { Command } from "commander";
import { type EvalFlags, evalOptions, fileOptions, type ImportFlags, importOptions } from "../files/file-options.ts";
import { storeOption, urlOption } from "../options.ts";
import { chosenUrl, command, FILES } from "./program.ts";

export function addAnalysisCommands(): void {
  command(
    "eval",
    "print the exact report of files, with no server",
    [...evalOptions(), ...fileOptions()],
    "predictions.csv labels.csv --map score=proba,label=y_true",
  )
    .argument("<file...>", FILES)
    .action(async (paths: string[], flags: EvalFlags) => (await import("../files/eval.ts")).evaluate(paths, flags));

  command(
    "import",
    "add past predictions or labels to a store or a server; safe to run twice",
    [urlOption(), ...importOptions(), storeOption(), ...fileOptions()],
    "march.csv --model churn --url http://127.0.0.1:4750",
  )
    .argument("<file...>", FILES)
    .action(async (paths: string[], flags: ImportFlags, self: Command) => {
      await (await import("../files/import.ts")).importFiles(paths, { ...flags, url: chosenUrl(self) });
    });
}
