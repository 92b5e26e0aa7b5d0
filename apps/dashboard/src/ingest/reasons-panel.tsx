import type { IngestAnswer, ReplayAnswer } from "@rocwatch/api";
import { useAction } from "../data/api.ts";
import { formatExact, formatInstant } from "../shape/format.ts";
import { ActionButton, ReaderNote } from "../ui/action-button.tsx";
import { Count } from "../ui/figures.tsx";
import { Panel } from "../ui/panel.tsx";
import { type Column, Table } from "../ui/table.tsx";
import { modelColumn } from "./rejects-panel.tsx";

type Row = IngestAnswer["reasons"][number];

function describe({ replayed, accepted, duplicates, passedOver, rejected }: ReplayAnswer): string {
  const parts = Object.entries({ "already there": duplicates, "passed over": passedOver }).flatMap(([what, count]) =>
    count > 0 ? `${formatExact(count)} ${what}, ` : [],
  );
  return `Replayed ${formatExact(replayed)}: ${formatExact(accepted)} accepted, ${parts.join("")}${formatExact(rejected)} still rejected.`;
}

export function ReasonsPanel({ answer: { reasons, grouped }, total }: { answer: IngestAnswer; total: number }) {
  const replay = useAction<ReplayAnswer>("ingest", "rejects", "status");
  if (reasons.length === 0 && replay.isIdle) return null;

  const button = (title: string, body: object) => (
    <ActionButton isOff={replay.isPending} onPress={() => replay.mutate(["rejects/replay", body])}>
      {title}
    </ActionButton>
  );
  const columns: Column<Row>[] = [
    { title: "Reason", isText: true, className: "w-3/5 whitespace-normal wrap-anywhere", cell: ({ reason }) => reason },
    { ...modelColumn, className: "max-w-48 truncate" },
    {
      title: "Events",
      className: "font-semibold",
      sort: ({ ids }) => ids.length,
      cell: ({ ids }) => <Count value={ids.length} />,
    },
    {
      title: "Newest (UTC)",
      isExtra: true,
      className: "text-muted",
      sort: ({ newestAt }) => newestAt,
      cell: ({ newestAt }) => formatInstant(newestAt),
    },
    { title: "Action", cell: ({ ids }) => button("Replay", { ids }) },
  ];
  const detail = `${total > grouped ? `Of the newest ${formatExact(grouped)}. ` : ""}Mend the cause in the settings, restart, and replay. What is still invalid stays here.`;
  return (
    <Panel
      title="Rejects by reason"
      detail={detail}
      actions={
        reasons.length > 0 && (
          <>
            <ReaderNote />
            {button("Replay all", {})}
          </>
        )
      }
      csv={() => reasons.map(({ ids, ...row }) => ({ ...row, events: ids.length }))}
    >
      <p role="status" className="mx-4 my-2 rounded-md bg-raised px-3 py-2 empty:hidden">
        {replay.isPending ? "Replaying…" : replay.data && describe(replay.data)}
      </p>
      {reasons.length > 0 && (
        <Table
          label="Rejects by reason"
          columns={columns}
          rows={reasons}
          keyOf={({ model, reason }) => JSON.stringify([model, reason])}
          first={10}
        />
      )}
    </Panel>
  );
}
