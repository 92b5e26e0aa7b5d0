import type { Alert } from "@rocwatch/api";
import Link from "next/link";
import { formatTime } from "../shape/format.ts";
import { alertView, modelHref } from "../shape/view.ts";
import { Status } from "./figures.tsx";

export function AlertList({ alerts, withModel }: { alerts: Alert[]; withModel?: boolean }) {
  return (
    <ul className="divide-y divide-line">
      {alerts.map((alert) => {
        const { id, state, model, version, message, onset, firedAt, resolvedAt, deliveryError } = alert;
        const [began, fired, ended] = [onset, firedAt, resolvedAt].map((time) => time && formatTime(Date.parse(time)));
        return (
          <li key={id} className="flex flex-wrap items-baseline gap-x-4 gap-y-1 px-4 py-2.5">
            <span className="w-20">
              <Status status={state} />
            </span>
            <div className="min-w-0 grow basis-72 wrap-anywhere">
              <strong className="mr-2 font-semibold">{withModel ? `${model} · ${version}` : version}</strong>
              {message}
              <p className="mt-0.5 text-xs text-muted">
                Began about {began} · fired {fired}
                {ended && ` · resolved ${ended}`} UTC
              </p>
              {deliveryError && <p className="mt-0.5 text-xs text-bad">Not delivered: {deliveryError}.</p>}
            </div>
            <Link className="link whitespace-nowrap" href={modelHref(alertView(alert, Date.now()))}>
              Show on chart
            </Link>
          </li>
        );
      })}
    </ul>
  );
}
