import type { WorstResponse } from "@rocwatch/api";
import { useApi } from "../data/api.ts";
import { prefixed } from "../format/csv-records.ts";
import { formatAmong, formatExact, formatInstant, formatShare, formatToShow } from "../format/numbers.ts";
import { formatChange } from "../metrics/style.ts";
import { type Scope, selection } from "../panels/scope.ts";
import { Message, Panel, Pending } from "../ui/panel.tsx";
import { type Column, Table } from "../ui/table.tsx";

type Row = WorstResponse["predictions"][number];

function ClassName({ row, name }: { row: Row; name: Row["label"] | undefined }) {
  const chance = row.scores && (Object.hasOwn(row.scores, String(name)) ? row.scores[String(name)] : 0);
  return (
    <span className="inline-block max-w-40 truncate align-top">
      {name} {chance !== undefined && <span className="text-muted">({formatShare(chance)})</span>}
    </span>
  );
}

const errorOf = (row: Row): number => (row.value ?? 0) - Number(row.label);

const taskColumns = (scores: number[]): Record<Scope["model"]["task"], Column<Row>[]> => ({
  binary: [
    { title: "Score", className: "font-medium", cell: (row) => formatAmong(row.score ?? 0, scores) },
    {
      title: "Label",
      isText: true,
      cell: (row) => (
        <>
          {row.label ? "positive" : "negative"} {row.isImplied && <span className="text-muted">(implied)</span>}
        </>
      ),
    },
  ],
  multiclass: [
    { title: "Decided", isText: true, cell: (row) => <ClassName row={row} name={row.prediction} /> },
    { title: "Label", isText: true, cell: (row) => <ClassName row={row} name={row.label} /> },
  ],
  regression: [
    { title: "Predicted", cell: (row) => formatToShow(row.value ?? 0, errorOf(row)) },
    { title: "Actual", cell: (row) => formatToShow(Number(row.label), errorOf(row)) },
    {
      title: "Error",
      className: "font-medium",
      cell: (row) => formatChange("bias", errorOf(row)),
    },
  ],
});
const ORDERS = {
  binary: "The surest misses and false alarms, in turn",
  multiclass: "The surest mistakes",
  regression: "The largest errors",
};

export function WorstPanel({ scope }: { scope: Scope }) {
  const { task, versions } = scope.model;
  const query = useApi("worst", selection(scope, { limit: "50" }));
  const { predictions = [], searched = 0, complete, notes } = query.data ?? {};
  const segmentsOf = (row: Row): string =>
    Object.entries(row.segments)
      .map((pair) => pair.join(": "))
      .join(", ");
  const columns: (Column<Row> | false)[] = [
    {
      title: "Id",
      isText: true,
      className: "max-w-32 truncate font-mono text-xs",
      cell: ({ id }) => (
        <span className="select-all" title={id}>
          {id}
        </span>
      ),
    },
    ...taskColumns(predictions.flatMap(({ score }) => score ?? []))[task],
    versions.length > 1 && {
      title: "Version",
      isText: true,
      isExtra: true,
      className: "max-w-24 truncate",
      cell: (row) => row.version,
    },
    predictions.some(segmentsOf) && {
      title: "Segments",
      isText: true,
      isExtra: true,
      className: "max-w-40 truncate text-muted",
      cell: (row) => <span title={segmentsOf(row)}>{segmentsOf(row)}</span>,
    },
    { title: "Time (UTC)", isExtra: true, className: "text-muted", cell: (row) => formatInstant(row.time) },
  ];
  const detail = `${ORDERS[task]}${searched > 0 ? `, of ${complete ? "" : "the newest "}${formatExact(searched)} that have an id` : ""}.`;
  const csv = () =>
    predictions.map((row) => {
      const { scores, segments, ...fields } = row;
      return {
        ...fields,
        ...(task === "regression" && { error: errorOf(row) }),
        ...prefixed("scores", scores),
        ...prefixed("segments", segments),
      };
    });
  return (
    <Panel
      title="Worst predictions"
      detail={detail}
      csv={csv}
      isPending={!query.data}
      notes={notes}
      className="lg:col-span-3"
    >
      {!query.data ? (
        <Pending queries={[query]} />
      ) : predictions.length > 0 ? (
        <Table
          label="Worst predictions"
          columns={columns}
          rows={predictions}
          keyOf={(row) => JSON.stringify([row.id, row.version])}
          first={task === "regression" ? 8 : 10}
        />
      ) : !complete ? (
        <Message title="The search stopped before it found a mistake" />
      ) : searched > 0 ? (
        <Message title="None of them was wrong" />
      ) : (
        <Message title="No labelled prediction with an id is kept for this range">
          Single predictions are kept only if they have an id, and only for as long as it can be labelled.
        </Message>
      )}
    </Panel>
  );
}
