// Mirrors a mute as a silence in Alertmanager. It keeps no state: each call reconciles the existing silences with the
// wanted one.
import { writeTime } from "@rocwatch/api";
import type { Failure, Notification, Request } from "./notifier.ts";

const CREATOR = "rocwatch";

interface Silence {
  id: string;
  createdBy: string;
  endsAt: string;
  status: { state: "active" | "pending" | "expired" };
}

/** A request to a route of one replica's API. */
export type Api = (route: string, request: Request) => Promise<Failure | undefined>;

/** A silence would hold back the all-clear too, so it ends when its alert resolves. Silences that people made are left alone. */
export async function syncSilence(
  api: Api,
  { kind, alert, now, silencedUntil }: Notification,
): Promise<Failure | undefined> {
  if (silencedUntil == null) return undefined;
  let ours: Silence[] = [];
  const unlisted = await api(`silences?${new URLSearchParams({ filter: `id="${alert.id}"` })}`, {
    method: "GET",
    async read(response) {
      const silences = (await response.json()) as Silence[];
      ours = silences.filter(({ createdBy, status }) => createdBy === CREATOR && status.state !== "expired");
    },
  });
  if (unlisted) return unlisted;

  const isWanted = kind === "alert.firing" && silencedUntil > now;
  const isRight = ({ endsAt }: Silence): boolean => isWanted && Date.parse(endsAt) === silencedUntil;
  if (isWanted && !ours.some(isRight)) {
    const silence = {
      matchers: [{ name: "id", value: alert.id, isRegex: false }],
      // Alertmanager moves a start in the past up to its own present, whereas one in its future would wait.
      startsAt: writeTime(0),
      endsAt: writeTime(silencedUntil),
      createdBy: CREATOR,
      comment: "Muted in rocwatch.",
    };
    const failure = await api("silences", { body: JSON.stringify(silence) });
    if (failure) return failure;
  }
  for (const { id } of ours.filter((silence) => !isRight(silence))) {
    const failure = await api(`silence/${encodeURIComponent(id)}`, { method: "DELETE" });
    if (failure) return failure;
  }
  return undefined;
}
