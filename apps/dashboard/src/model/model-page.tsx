"use client";

import Link from "next/link";
import { AlertList } from "../alerts/alert-list.tsx";
import { changeAddress, useAddress } from "../data/address.ts";
import { useApi } from "../data/api.ts";
import { chartedMetrics } from "../shape/metrics.ts";
import { compareHref, isUnsettled, readView, resolveRange, shownVersions, type View } from "../shape/view.ts";
import { Status } from "../ui/figures.tsx";
import { Panel } from "../ui/panel.tsx";
import { Select } from "../ui/select.tsx";
import { BadRange, Controls, versionOptions } from "./controls.tsx";
import { ModelBody } from "./model-body.tsx";
import { useModel } from "./use-model.tsx";

export function ModelPage() {
  const view = readView(useAddress());
  const { model, now, instead } = useModel(view.name);
  const alerts = useApi("alerts", { model: view.name }).data?.alerts.filter((alert) => alert.model === view.name) ?? [];
  if (!model) return instead;

  const range = resolveRange(view, now);
  const go = (change: Partial<View>): void => changeAddress(change);
  const metric = chartedMetrics(model.task).find((name) => name === view.metric) ?? model.headline.metric;
  const firing = alerts.filter(({ state }) => state === "firing");
  const past = alerts.filter(({ state }) => state === "resolved");
  const inUse = range && shownVersions(model, range, view.version);
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <h1 className="min-w-0 text-xl font-semibold tracking-tight wrap-anywhere">{model.model}</h1>
        <span className="tag">{model.task}</span>
        <Status status={model.status} />
        <Controls model={model} view={view} range={range} go={go}>
          {model.versions.length > 1 && (
            <Link className="control" href={compareHref({ name: model.model })}>
              Compare versions
            </Link>
          )}
          <Select
            label="Version"
            value={view.version}
            options={[["", "All versions"], ...versionOptions(model)]}
            onChange={(version) => go({ version })}
          />
        </Controls>
      </div>
      {firing.length > 0 && (
        <section
          aria-label="Firing alerts"
          className="flex flex-col overflow-hidden rounded-lg border border-alert/50 bg-surface"
        >
          <AlertList alerts={firing} first={3} withActions />
        </section>
      )}
      {range && inUse ? (
        <ModelBody
          key={model.model}
          scope={{
            model,
            view,
            range,
            now,
            metric,
            versions: inUse.shown,
            provisional: isUnsettled(model, range, inUse.shown),
            alerts,
            go,
          }}
          moreVersions={inUse.more}
        />
      ) : (
        <BadRange />
      )}
      {past.length > 0 && (
        <Panel title="Past alerts">
          <AlertList alerts={past} first={5} />
        </Panel>
      )}
    </>
  );
}
