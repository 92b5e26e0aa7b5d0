"use client";

import type { ModelInfo } from "@rocwatch/api";
import Link from "next/link";
import { useSearchParams } from "next/navigation";
import { changeAddress, useAddress } from "../data/address.ts";
import { useApi } from "../data/api.ts";
import { comparedMetrics, styleOf } from "../metrics/style.ts";
import { BadRange, Controls, WidenedRange } from "../panels/controls.tsx";
import { useModel } from "../panels/use-model.tsx";
import { Message, Panel, Pending } from "../ui/panel.tsx";
import { Select } from "../ui/select.tsx";
import { type Column, Table } from "../ui/table.tsx";
import { keptRange } from "../view/range.ts";
import { compareHref, isUnsettled, modelHref, readView, resolveRange, sharedPeriod, type View } from "../view/view.ts";
import { CompareBody } from "./compare-body.tsx";
import { contenders, toSlots } from "./compared-versions.ts";
import { useDefaultPeriod } from "./use-default-period.ts";
import { VersionPickers } from "./version-pickers.tsx";

const HEADING = "min-w-0 text-xl font-semibold tracking-tight wrap-anywhere";

function OneVersion({ title }: { title: string }) {
  return (
    <Message title={title}>
      Send each prediction with its <code className="font-mono text-xs">version</code>. A candidate that scores the same
      ids with <code className="font-mono text-xs">"shadow": true</code> gets a verdict on the fewest labels.
    </Message>
  );
}

function ModelChooser() {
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
    { title: "Task", isText: true, isExtra: true, className: "text-muted", cell: ({ task }) => task },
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

function Comparison({ model, now }: { model: ModelInfo; now: number }) {
  const search = useAddress();
  const name = model.model;
  const named = readView(search);
  const versions = contenders(model, named);
  const period = useDefaultPeriod(model, versions, now, !search.get("from"));
  const view = readView(search, period ?? sharedPeriod(versions, now));
  const asked = period && resolveRange(view, now);
  const { range, note } = (asked && keptRange(asked, model)) ?? {};
  const metric = comparedMetrics(model.task).find((one) => one === view.metric) ?? model.headline.metric;
  // A range that nobody chose stays out of the URL, so that it follows the versions.
  const go = (change: Partial<View>): void =>
    changeAddress({ ...toSlots(versions.map(({ version }) => version)), ...change });
  const unknown = [view.a, view.b, view.c, view.d].find((one) => one !== undefined && !model.versions.includes(one));
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <h1 className={HEADING}>
          <span className="font-normal text-muted">Compare</span>{" "}
          <Link prefetch={false} className="hover:underline" href={modelHref({ name, from: view.from, to: view.to })}>
            {name}
          </Link>
        </h1>
        <Controls model={model} view={view} range={asked} go={go}>
          <Select
            label="Metric"
            value={metric}
            options={comparedMetrics(model.task).map((one) => [one, styleOf(one).title])}
            onChange={(chosen) => go({ metric: chosen })}
          />
        </Controls>
      </div>
      {model.versions.length > 1 && (
        <VersionPickers model={model} versions={versions} onChange={(names) => go(toSlots(names))} />
      )}
      <WidenedRange note={note} />
      {unknown !== undefined ? (
        <Panel>
          <Message title={`This model has no version “${unknown}”`}>
            <Link className="link" href={compareHref({ name })}>
              Compare its latest versions
            </Link>
          </Message>
        </Panel>
      ) : versions.length < 2 ? (
        <Panel>
          <OneVersion title="A comparison needs two versions" />
        </Panel>
      ) : !period ? (
        <Panel>
          <Pending queries={[]} />
        </Panel>
      ) : range ? (
        <CompareBody
          scope={{
            model,
            view,
            range,
            now,
            metric,
            versions,
            alerts: [],
            provisional: isUnsettled(model, range, versions),
            go,
          }}
        />
      ) : (
        <BadRange />
      )}
    </>
  );
}

function NamedModel({ name }: { name: string }) {
  const { model, now, instead } = useModel(name);
  return model ? <Comparison model={model} now={now} /> : instead;
}

export function ComparePage() {
  const name = useSearchParams().get("name");
  return name ? <NamedModel name={name} /> : <ModelChooser />;
}
