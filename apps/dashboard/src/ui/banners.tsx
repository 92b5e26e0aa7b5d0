"use client";

import { BACKLOG_RECORDS } from "@rocwatch/api";
import { useApi } from "../data/api.ts";
import { useLive, useRefreshFailure } from "../data/live.tsx";
import { formatCount } from "../shape/format.ts";

function Banner({ title, text, isFault }: { title: string; text: string; isFault?: boolean }) {
  return (
    <p
      role={isFault ? "alert" : "status"}
      className={`rounded-lg border px-4 py-2 wrap-anywhere ${isFault ? "border-alert/50 bg-alert/8" : "border-line bg-raised"}`}
    >
      <strong className="mr-2 font-semibold">{title}</strong>
      {text}
    </p>
  );
}

/** All that could make the page's figures late or unreal. */
export function Banners() {
  const { demo, workers = [] } = useApi("status", {}).data ?? {};
  const { connection } = useLive();
  const failure = useRefreshFailure();
  const faults = new Set(
    workers.filter(({ state }) => state !== "reading" && state !== "connecting").map(({ message }) => message),
  );
  const lag = Math.max(0, ...workers.map((worker) => worker.lag));
  return (
    <>
      {connection === "lost" && (
        <Banner
          isFault
          title="Offline"
          text="The server does not answer, so these figures may be out of date. Reconnecting…"
        />
      )}
      {connection !== "lost" && failure && (
        <Banner isFault title="Out of date" text={`Some figures could not be refreshed. ${failure}`} />
      )}
      {[...faults].map((message) => (
        <Banner key={message} isFault title="Kafka" text={message} />
      ))}
      {lag > BACKLOG_RECORDS && (
        <Banner
          title="Catching up"
          text={`${formatCount(lag)} Kafka records are still to be read. Alerts wait until they are.`}
        />
      )}
      {demo && (
        <p role="status" className="-mb-1 text-xs text-muted">
          <strong className="tag mr-2 font-semibold text-ink">Demo</strong>These models are simulated. Nothing here is
          kept when rocwatch stops.
        </p>
      )}
    </>
  );
}
