"use client";

import { BACKLOG_RECORDS } from "@rocwatch/api";
import { type ReactNode, useState } from "react";
import { useApi } from "../data/api.ts";
import { useLive, useRefreshFailure } from "../data/live.tsx";
import { isFaulty } from "../data/workers.ts";
import { formatCount } from "../format/numbers.ts";

const DISMISSED = "dismissed-banners";

interface Props {
  title: string;
  text: string;
  isError?: boolean;
  children?: ReactNode;
}

function Banner({ title, text, isError, children }: Props) {
  return (
    <div
      className={`flex items-center gap-4 rounded-lg border px-4 py-2 ${isError ? "border-alert/50 bg-alert/8" : "border-line bg-raised"}`}
    >
      <p role={isError ? "alert" : "status"} className="grow wrap-anywhere">
        <strong className="mr-2 font-semibold">{title}</strong>
        {text}
      </p>
      {children}
    </div>
  );
}

/**
 * A group that has no worker left may have been retired on purpose, so its banner can be dismissed in this browser. The
 * message says when the group was last heard from, so the banner returns if the group does and then stops again.
 */
function KafkaFaults({ faults }: { faults: { state: string; message: string }[] }) {
  const [dismissed, setDismissed] = useState<string[]>(() => JSON.parse(localStorage.getItem(DISMISSED) ?? "[]"));
  const states = new Map(faults.map(({ message, state }) => [message, state]));

  function dismiss(message: string): void {
    const all = [...dismissed.filter((one) => states.has(one)), message];
    setDismissed(all);
    localStorage.setItem(DISMISSED, JSON.stringify(all));
  }

  return [...states].map(
    ([message, state]) =>
      !dismissed.includes(message) && (
        <Banner key={message} isError title="Kafka" text={message}>
          {state === "silent" && (
            <button type="button" className="control control-small" onClick={() => dismiss(message)}>
              Dismiss
            </button>
          )}
        </Banner>
      ),
  );
}

/** Warnings that the page's figures may be out of date, incomplete or simulated. */
export function Banners() {
  const { demo, workers = [] } = useApi("status", {}).data ?? {};
  const { connection } = useLive();
  const failure = useRefreshFailure();
  const faults = workers.filter(isFaulty);
  const lag = Math.max(0, ...workers.flatMap((worker) => worker.lag ?? []));
  return (
    <>
      {connection === "lost" && (
        <Banner
          isError
          title="Offline"
          text="The server does not answer, so these figures may be out of date. Reconnecting…"
        />
      )}
      {connection !== "lost" && failure && (
        <Banner isError title="Out of date" text={`Some figures could not be refreshed. ${failure}`} />
      )}
      {faults.length > 0 && <KafkaFaults faults={faults} />}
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
