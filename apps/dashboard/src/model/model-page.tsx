"use client";

import Link from "next/link";
import { useSearchParams } from "next/navigation";
import { useApi } from "../data/api.ts";
import { isUnsettled, modelHref, readView, resolveRange, shownVersions, type View } from "../shape/view.ts";
import { AlertList } from "../ui/alert-list.tsx";
import { Status } from "../ui/figures.tsx";
import { Message, Panel, Pending } from "../ui/panel.tsx";
import { Controls } from "./controls.tsx";
import { LabelsPanel } from "./labels-panel.tsx";
import { ModelBody } from "./model-body.tsx";

const PAST_ALERTS_SHOWN = 20;

export function ModelPage() {
  const view = readView(useSearchParams());
  const query = useApi("models", { model: view.name });
  const alerts = useApi("alerts", { model: view.name }).data?.alerts ?? [];
  const model = query.data?.models[0];

  if (!model || query.isPlaceholderData) {
    return (
      <Panel>
        {query.data && !query.isPlaceholderData ? (
          <Message title={`No predictions have come for a model named “${view.name}”`}>
            <Link className="link" href="/">
              See all models
            </Link>
          </Message>
        ) : (
          <Pending queries={[query]} />
        )}
      </Panel>
    );
  }

  // The page's clock moves when its data does, so a paused page stands still.
  const now = query.dataUpdatedAt;
  const range = resolveRange(view, now);
  const go = (change: Partial<View>): void => history.pushState(null, "", modelHref({ ...view, ...change }));
  const firing = alerts.filter(({ state }) => state === "firing");
  const past = alerts.filter(({ state }) => state === "resolved").slice(0, PAST_ALERTS_SHOWN);
  const inUse = range && shownVersions(model, range, view.version);
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <h1 className="min-w-0 text-xl font-semibold wrap-anywhere">{model.model}</h1>
        <Status status={model.status} />
        <span className="text-muted">{model.task}</span>
        <Controls model={model} view={view} range={range} go={go} />
      </div>
      {firing.length > 0 && (
        <section aria-label="Firing alerts" className="rounded-lg border border-alert/50 bg-surface">
          <AlertList alerts={firing} />
        </section>
      )}
      {range && inUse ? (
        <ModelBody
          scope={{
            model,
            view,
            range,
            now,
            versions: inUse.shown,
            provisional: isUnsettled(model, range, inUse.shown),
            alerts,
            go,
          }}
          moreVersions={inUse.more}
        />
      ) : (
        <Panel>
          <Message title="This time range cannot be read">
            It needs a start before its end, such as now-24h or 2026-03-01T10:00Z.
          </Message>
        </Panel>
      )}
      <LabelsPanel model={model.model} />
      {past.length > 0 && (
        <Panel title="Past alerts">
          <AlertList alerts={past} />
        </Panel>
      )}
    </>
  );
}
