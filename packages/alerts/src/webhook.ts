import { DAY } from "@rocwatch/api";
import type { PendingNotice, Store } from "@rocwatch/store";

export const WEBHOOK_CHANNEL = "webhook";

const TIMEOUT_MS = 15_000;
/** Longer than a request can take, so a notice is taken over only from a process that has died. */
const CLAIM_MS = 30_000;
const MAX_BACKOFF_MS = 30_000;
const GIVE_UP_AFTER_MS = DAY;

interface Failure {
  /** Never holds the address, which is often a secret. */
  error: string;
  final?: boolean;
  retryAfterMs?: number;
}

async function post(url: string, { alertId, kind, body }: PendingNotice): Promise<Failure | undefined> {
  const headers = { "content-type": "application/json", "webhook-id": `${alertId}-${kind.replace(".", "-")}` };
  try {
    const response = await fetch(url, {
      method: "POST",
      headers,
      body,
      redirect: "manual",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    await response.body?.cancel();
    if (response.ok) return undefined;
    const retryAfterMs = Math.min(1000 * Number(response.headers.get("retry-after")) || 0, 3_600_000);
    return { error: `the webhook answered ${response.status}`, final: response.status === 410, retryAfterMs };
  } catch (error) {
    const { name, cause } = Object(error);
    return { error: `the webhook could not be reached (${cause?.code ?? name})` };
  }
}

/**
 * Sends every notice that is due, in order for each alert, and resolves with the failures.
 * Delivery is at least once: a receiver can tell a repeat by its `webhook-id` header.
 */
export async function deliverDue(store: Store, url: string, clock: () => number = Date.now): Promise<string[]> {
  const failures: string[] = [];
  const startedAt = clock();
  for (;;) {
    const notice = await store.read((tables) => tables.outbox.due(WEBHOOK_CHANNEL, startedAt));
    if (!notice) return failures;
    if (!(await store.write((tables) => tables.outbox.claim(notice, clock() + CLAIM_MS)))) continue;
    const failure = await post(url, notice);
    if (!failure) {
      await store.write((tables) => tables.outbox.delivered(notice.id));
      continue;
    }
    const backoff = Math.max(Math.min(1000 * 2 ** notice.attempts, MAX_BACKOFF_MS), failure.retryAfterMs ?? 0);
    const givesUp = failure.final || clock() - notice.createdAt > GIVE_UP_AFTER_MS;
    const error = `${failure.error}; ${givesUp ? "given up" : "it will be tried again"}`;
    await store.write((tables) => tables.outbox.failed(notice.id, error, givesUp ? null : clock() + backoff));
    failures.push(error);
  }
}
