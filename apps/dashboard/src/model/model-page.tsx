"use client";

import Link from "next/link";
import { AlertList } from "../alerts/alert-list.tsx";
import { changeAddress, useAddress } from "../data/address.ts";
import { useApi } from "../data/api.ts";
import { hasClassMetric, hasMetric } from "../metrics/choices.ts";
import { BadRange, Controls, versionOptions, WidenedRange } from "../panels/controls.tsx";
import { useModel } from "../panels/use-model.tsx";
import { Panel } from "../ui/panel.tsx";
import { Select } from "../ui/select.tsx";
import { Status } from "../ui/status.tsx";
import { alignToBuckets, allTime, resolveRange } from "../view/range.ts";
import { isUnsettled, shownVersions } from "../view/versions.ts";
import { compareHref, LAST_DAY, readView, type View } from "../view/view.ts";
import { ModelBody } from "./model-body.tsx";

export function ModelPage() {
  const search = useAddress();
  const { name } = readView(search);
  const { model, now, fallback } = useModel(name);
  const alerts = useApi("alerts", { model: name }).data?.alerts.filter((alert) => alert.model === name) ?? [];
  if (!model) return fallback;

  const view = readView(search, model.isLive ? LAST_DAY : allTime(model));
  const asked = resolveRange(view, now);
  const { range, note } = (asked && alignToBuckets(asked, model)) ?? {};
  const go = (change: Partial<View>): void => changeAddress(change);
  const ofClass = hasClassMetric(model.task, view.metric) ? view.class : undefined;
  const metric =
    view.metric && (ofClass !== undefined || hasMetric(model.task, view.metric)) ? view.metric : model.headline.metric;
  const firing = alerts.filter(({ state }) => state === "firing");
  const past = alerts.filter(({ state }) => state === "resolved");
  const inUse = range && shownVersions(model, range, view.version);
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <h1 className="min-w-0 text-xl font-semibold tracking-tight wrap-anywhere">{model.model}</h1>
        <span className="tag">{model.task}</span>
        <Status status={model.status} />
        <Controls model={model} view={view} range={asked} go={go}>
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
      <WidenedRange note={note} />
      {range && inUse ? (
        <ModelBody
          key={model.model}
          scope={{
            model,
            view,
            range,
            now,
            metric,
            ofClass,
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
