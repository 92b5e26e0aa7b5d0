"use client";

import type { Reject } from "@rocwatch/api";
import { useApi } from "../../data/api.ts";
import { formatExact, formatTime } from "../../shape/format.ts";
import { Message, Panel, Pending } from "../../ui/panel.tsx";

function describeOrigin({ source, file, line, topic, partition, offset, index }: Reject["origin"]): string {
  if (source === "file") return `${file}, line ${line}`;
  const where = source === "kafka" ? `${topic}, partition ${partition}, offset ${offset}` : source.toUpperCase();
  return index === undefined ? where : `${where}, item ${index}`;
}

export default function Page() {
  const query = useApi("rejects", {});
  const { total = 0, rejects = [] } = query.data ?? {};
  const shown = total > rejects.length ? `The newest ${rejects.length} of ${formatExact(total)}. ` : "";
  return (
    <>
      <h1 className="text-xl font-semibold">Rejected events</h1>
      <Panel title="Newest first" detail={`${shown}They are kept for 90 days, and count nowhere.`}>
        {!query.data && <Pending queries={[query]} />}
        {query.data && total === 0 && <Message title="No event has been rejected" />}
        {total > 0 && (
          <table className="rows min-w-3xl">
            <thead>
              <tr>
                <th>Received (UTC)</th>
                <th>Model</th>
                <th>Reason and event</th>
                <th>Origin</th>
              </tr>
            </thead>
            <tbody className="align-top">
              {rejects.map(({ id, receivedAt, model, reason, raw, size, origin }) => (
                <tr key={id}>
                  <td className="whitespace-nowrap">{formatTime(Date.parse(receivedAt))}</td>
                  <td className="max-w-48 truncate">{model ?? <span className="text-muted">unknown</span>}</td>
                  <td className="w-3/5 wrap-anywhere">
                    {reason}
                    {size > 0 && <code className="mt-1 line-clamp-3 font-mono text-xs text-muted">{raw}</code>}
                  </td>
                  <td className="text-muted">{describeOrigin(origin)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </Panel>
    </>
  );
}
