import type { Reject } from "@rocwatch/api";
import { useApi } from "../data/api.ts";
import { formatExact, formatInstant } from "../shape/format.ts";
import { Message, Panel, Pending } from "../ui/panel.tsx";
import { type Column, Table } from "../ui/table.tsx";

function describeOrigin({ source, file, line, topic, partition, offset, index }: Reject["origin"]): string {
  if (source === "file") return `${file}, line ${line}`;
  const where = source === "kafka" ? `${topic}, partition ${partition}, offset ${offset}` : source.toUpperCase();
  return index === undefined ? where : `${where}, item ${index}`;
}

export const modelColumn: Column<{ model: string | null }> = {
  title: "Model",
  isText: true,
  isExtra: true,
  className: "max-w-48 truncate align-top",
  cell: ({ model }) => model ?? <span className="text-muted">unknown</span>,
};

const COLUMNS: Column<Reject>[] = [
  {
    title: "Received (UTC)",
    isText: true,
    className: "align-top",
    cell: ({ receivedAt }) => formatInstant(receivedAt),
  },
  modelColumn,
  {
    title: "Reason and event",
    isText: true,
    className: "w-3/5 whitespace-normal wrap-anywhere",
    cell: ({ reason, raw, size }) => (
      <>
        {reason}
        {size > 0 && <code className="mt-1 line-clamp-3 font-mono text-xs text-muted">{raw}</code>}
      </>
    ),
  },
  {
    title: "Origin",
    isText: true,
    isExtra: true,
    className: "min-w-36 align-top whitespace-normal text-muted wrap-anywhere",
    cell: ({ origin }) => describeOrigin(origin),
  },
];

export function RejectsPanel() {
  const query = useApi("rejects", {});
  const { total = 0, rejects = [] } = query.data ?? {};
  const shown = total > rejects.length ? `The newest ${rejects.length} of ${formatExact(total)}. ` : "";
  const csv = () => rejects.map(({ origin, ...reject }) => ({ ...reject, origin: describeOrigin(origin) }));
  return (
    <Panel title="Rejected events" detail={`${shown}They count nowhere until they are replayed.`} csv={csv}>
      {!query.data && <Pending queries={[query]} />}
      {query.data && total === 0 && <Message title="No event has been rejected" />}
      {total > 0 && (
        <Table label="Rejected events" columns={COLUMNS} rows={rejects} keyOf={({ id }) => id} first={20} />
      )}
    </Panel>
  );
}
