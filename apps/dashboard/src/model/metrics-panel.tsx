import type { Metric } from "@rocwatch/api";
import Link from "next/link";
import { metricFields } from "../format/csv-records.ts";
import { measuredIn } from "../metrics/change.ts";
import { hasMetric, isMeasured } from "../metrics/choices.ts";
import { styleOf } from "../metrics/style.ts";
import type { TaskProps } from "../tasks/task-view.ts";
import { Change, Value } from "../ui/figures.tsx";
import { Panel } from "../ui/panel.tsx";
import { type Column, Table } from "../ui/table.tsx";
import { modelHref } from "../view/view.ts";

type Row = { name: string; metric: Metric; before?: Metric };

export function MetricsPanel({ scope, report, baseline }: TaskProps) {
  const rows = Object.entries(report.metrics)
    .filter(([name]) => hasMetric(report.task, name, isMeasured))
    .map(([name, metric]): Row => ({ name, metric, before: baseline?.metrics[name] }));
  const hasBaseline = Boolean(baseline?.labelled);
  const columns: (Column<Row> | false)[] = [
    {
      title: "Metric",
      isText: true,
      cell: ({ name }) => (
        <Link
          prefetch={false}
          className="hover:underline"
          href={modelHref({ ...scope.view, metric: name, class: undefined })}
        >
          {styleOf(name).title}
        </Link>
      ),
    },
    { title: "Value", className: "font-semibold", cell: ({ name, metric }) => <Value name={name} metric={metric} /> },
    hasBaseline && {
      title: "Baseline",
      isHiddenOnPhone: true,
      className: "text-muted",
      cell: ({ name, before }) => (before ? <Value name={name} metric={before} /> : "—"),
    },
    hasBaseline && {
      title: "Change",
      cell: ({ name }) => (
        <Change name={name} current={measuredIn(report, name)} baseline={measuredIn(baseline, name)} />
      ),
    },
  ];
  const csv = () =>
    rows.map(({ name, metric, before }) => ({ metric: name, ...metricFields(metric), baseline: before?.value }));
  return (
    <Panel
      title="Every metric"
      detail="Pick one to see it over time and by segment."
      csv={csv}
      className="lg:col-span-2"
    >
      <Table
        label="Every metric"
        columns={columns}
        rows={rows}
        keyOf={({ name }) => name}
        first={10}
        isCurrent={({ name }) => name === scope.metric && scope.ofClass === undefined}
      />
    </Panel>
  );
}
