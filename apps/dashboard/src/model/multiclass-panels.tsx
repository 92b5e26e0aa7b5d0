import type { ReportAnswer } from "@rocwatch/api";
import { ConfusionTable } from "../charts/confusion-table.tsx";
import { REASONS, styleOf } from "../shape/metrics.ts";
import { notesFor } from "../shape/notes.ts";
import { matrixRecords, metricFields } from "../shape/records.ts";
import { Change, Count, Value } from "../ui/figures.tsx";
import { Message, Panel } from "../ui/panel.tsx";
import { type Column, Table } from "../ui/table.tsx";
import type { TaskProps } from "./distributions.tsx";

type Row = NonNullable<ReportAnswer["classes"]>[number];

const FIGURES = ["precision", "recall", "f1", "auc"] as const;
const MAX_CLASSES_BESIDE = 10;
const MAX_CLASSES_DRAWN = 25;

/** Of many classes, the matrix of those with most mistakes between them and any other. */
function drawn({ confusion, classes = [] }: ReportAnswer) {
  if (!confusion || !("matrix" in confusion) || classes.length <= MAX_CLASSES_DRAWN) return confusion;
  const mistakes = confusion.matrix.map((row, i) =>
    row.reduce((sum, weight, j) => (i === j ? sum : sum + weight + (confusion.matrix[j]?.[i] ?? 0)), 0),
  );
  const kept = [...mistakes.keys()]
    .sort((a, b) => (mistakes[b] ?? 0) - (mistakes[a] ?? 0))
    .slice(0, MAX_CLASSES_DRAWN)
    .sort((a, b) => a - b);
  return {
    classes: kept.map((i) => confusion.classes[i] ?? ""),
    matrix: kept.map((i) => kept.map((j) => confusion.matrix[i]?.[j] ?? 0)),
  };
}

export function MulticlassPanels({ report, baseline }: TaskProps) {
  const { confusion, classes = [] } = report;
  const shown = drawn(report);
  if (!confusion || !shown || classes.length === 0) {
    return (
      <Panel title="Confusion matrix">
        <Message title={REASONS["no-labels"]} />
      </Panel>
    );
  }
  const before = new Map(baseline?.classes?.map((row) => [row.class, row.recall]));
  const columns: (Column<Row> | false)[] = [
    {
      title: "Class",
      isText: true,
      className: "max-w-32 truncate font-medium",
      sort: (row) => row.class,
      cell: (row) => <span title={row.class}>{row.class}</span>,
    },
    { title: "Support", sort: (row) => row.support, cell: (row) => <Count value={row.support} /> },
    ...FIGURES.map(
      (name): Column<Row> => ({
        title: styleOf(name).title,
        isExtra: name === "f1" || name === "auc",
        sort: (row) => row[name].value,
        cell: (row) => <Value name={name} metric={row[name]} />,
      }),
    ),
    before.size > 0 && {
      title: "Recall from baseline",
      cell: (row) => <Change name="recall" metric={row.recall} baseline={before.get(row.class)} />,
    },
  ];
  const csv = () =>
    classes.map((row) =>
      Object.assign(
        { class: row.class, support: row.support },
        ...FIGURES.map((name) => metricFields(row[name], name)),
      ),
    );
  const detail =
    shown === confusion
      ? "Labels in rows and decisions in columns, shaded by their share of the row."
      : `The ${MAX_CLASSES_DRAWN} classes of ${classes.length} with most mistakes, labels in rows. The download has all.`;
  return (
    <div className={`grid gap-4 ${classes.length <= MAX_CLASSES_BESIDE ? "lg:grid-cols-2" : ""}`}>
      <Panel
        title="Confusion matrix"
        detail={detail}
        csv={() => matrixRecords(confusion)}
        notes={notesFor("matrix", report)}
      >
        <ConfusionTable confusion={shown} />
      </Panel>
      <Panel title="Classes" detail="Each against the rest, lowest F1 first." csv={csv}>
        <Table
          label="Classes"
          columns={columns}
          rows={classes.toSorted((a, b) => (a.f1.value ?? 0) - (b.f1.value ?? 0))}
          keyOf={(row) => row.class}
          first={MAX_CLASSES_BESIDE}
        />
      </Panel>
    </div>
  );
}
