import Link from "next/link";
import { useApi } from "../data/api.ts";
import { Message, Panel, Pending } from "../ui/panel.tsx";
import { type Column, Table } from "../ui/table.tsx";
import { compareHref } from "../view/view.ts";

export const HEADING = "min-w-0 text-xl font-semibold tracking-tight wrap-anywhere";

export function OneVersion({ title }: { title: string }) {
  return (
    <Message title={title}>
      Send each prediction with its <code className="font-mono text-xs">version</code>. A candidate that scores the same
      ids with <code className="font-mono text-xs">"shadow": true</code> gets a verdict on the fewest labels.
    </Message>
  );
}

export function ModelChooser() {
  const query = useApi("models", {});
  const models = query.data?.models.filter(({ versions }) => versions.length > 1) ?? [];
  const columns: Column<(typeof models)[number]>[] = [
    {
      title: "Model",
      isText: true,
      className: "max-w-48 truncate sm:max-w-96",
      sort: ({ model }) => model,
      cell: ({ model }) => (
        <Link prefetch={false} className="link font-semibold" href={compareHref({ name: model })}>
          {model}
        </Link>
      ),
    },
    { title: "Task", isText: true, isHiddenOnPhone: true, className: "text-muted", cell: ({ task }) => task },
    {
      title: "Latest versions",
      isText: true,
      className: "w-1/2 max-w-32 truncate",
      cell: ({ versions }) => versions.slice(-6).join(", "),
    },
  ];
  return (
    <>
      <h1 className={HEADING}>Compare versions</h1>
      <Panel
        title="Models with more than one version"
        csv={() => models.flatMap(({ model, task, versions }) => versions.map((version) => ({ model, task, version })))}
      >
        {!query.data ? (
          <Pending queries={[query]} />
        ) : models.length === 0 ? (
          <OneVersion title="There are none yet" />
        ) : (
          <Table label="Models" columns={columns} rows={models} keyOf={({ model }) => model} first={50} />
        )}
      </Panel>
    </>
  );
}
