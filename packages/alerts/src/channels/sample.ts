import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { MINUTE } from "@rocwatch/api";
import { TASKS, taskDefinition } from "@rocwatch/metrics/internal";
import type { Evidence } from "../core/state.ts";
import { toAlert } from "../records/alert.ts";
import { nameOf, type Receiver } from "./receiver.ts";

const EVIDENCE: Evidence = { value: 0.748, low: 0.69, high: 0.806, baseline: 0.925, labelled: 305, severity: "info" };

/**
 * Sends a made-up alert and then its all-clear, so that nothing is left open. A channel that holds alerts back gets no
 * all-clear, and expires the alert itself. Resolves with what went wrong, if anything.
 */
export async function sendSample(receiver: Receiver): Promise<string | undefined> {
  const { holdsMs } = receiver.notifier;
  // Alertmanager skips `group_wait` for an alert that began longer ago than that.
  const firedAt = Date.now() - (holdsMs ?? 0);
  const row = {
    id: randomUUID(),
    version: "sample",
    rule: "notify-test",
    metric: taskDefinition(TASKS[0]).headline,
    onset: firedAt - 15 * MINUTE,
    firedAt,
    resolution: null,
    acknowledgedAt: null,
    evidence: JSON.stringify(EVIDENCE),
  };
  for (const kind of ["alert.firing", "alert.resolved"] as const) {
    const now = Date.now();
    const made = toAlert("rocwatch-test", { ...row, resolvedAt: kind === "alert.firing" ? null : now });
    const alert = { ...made, message: `This is a test. ${made.message}`, link: `${receiver.dashboard}/` };
    const failure = await receiver.notifier.send({
      kind,
      alert,
      createdAt: now,
      now,
      expiresAt: holdsMs && now + holdsMs,
    });
    if (failure) return `${nameOf(receiver)} ${failure.error}`;
    if (holdsMs) break;
    if (kind === "alert.firing") await sleep(receiver.notifier.paceMs ?? 0);
  }
  return undefined;
}
