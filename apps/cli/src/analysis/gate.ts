import { setTimeout as sleep } from "node:timers/promises";
import { type GateResponse, gateQuery, gateResponse } from "@rocwatch/api";
import { askServer, readQuery } from "../client/route-query.ts";
import { isOutage } from "../client/server-client.ts";
import { printable, say } from "../errors.ts";
import type { GateFlags } from "../settings/gate-options.ts";

/** 1 and 2 are failures of the command itself, so that an outage rolls nothing back. */
const EXIT_CODES = { promote: 0, wait: 3, rollback: 4 };

export async function gate(flags: GateFlags): Promise<void> {
  const { url, model, candidate, control, metric, margin, segment, wait = 0, interval, json } = flags;
  const params = { model, candidate, control, metric, margin, segment, from: flags.from };
  // A relative time is read once, so that every look starts at the same moment.
  const { from } = readQuery(gateQuery, params);
  const ask = () =>
    askServer(url, "gate", { ...params, from: from === undefined ? from : new Date(from).toISOString() }, gateResponse);

  const deadline = Date.now() + wait;
  let said = "";
  for (; ; await sleep(Math.min(interval, Math.max(deadline - Date.now(), 0)))) {
    const isLast = Date.now() >= deadline;
    const answer = await ask().catch((error: Error) => (!isLast && isOutage(error) ? error : Promise.reject(error)));
    if (!(answer instanceof Error) && (isLast || answer.decision !== "wait")) return finish(answer, json);
    if (answer.message !== said) say(answer.message);
    said = answer.message;
  }
}

function finish(answer: GateResponse, json = false): void {
  process.exitCode = EXIT_CODES[answer.decision];
  for (const { message } of answer.notes) say(message);
  process.stdout.write(`${json ? JSON.stringify(answer, null, 2) : printable(answer.message)}\n`);
}
