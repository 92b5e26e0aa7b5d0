"use client";

import { useApi } from "../data/api.ts";
import { AlertList } from "../ui/alert-list.tsx";
import { Panel, Pending } from "../ui/panel.tsx";
import { FirstEvent } from "./first-event.tsx";
import { ModelRow } from "./model-row.tsx";

export function Overview() {
  const query = useApi("models", {});
  const firing = useApi("alerts", {}).data?.alerts.filter(({ state }) => state === "firing") ?? [];
  const models = query.data?.models;
  return (
    <>
      <h1 className="text-xl font-semibold">Models</h1>
      {!models && (
        <Panel>
          <Pending queries={[query]} />
        </Panel>
      )}
      {models?.length === 0 && <FirstEvent />}
      {models && models.length > 0 && (
        <Panel
          title="Worst first"
          detail="Each row shows one version, the alerting or else the busiest, over its latest 24 hours with settled labels."
        >
          <table className="rows">
            <thead>
              <tr>
                <th>Status</th>
                <th>Model</th>
                <th className="text-right">Metric</th>
                <th className="text-right">From baseline</th>
                <th>Trend</th>
                <th className="text-right">Predictions</th>
                <th className="text-right">Labelled</th>
                <th className="text-right">Last prediction</th>
              </tr>
            </thead>
            <tbody>
              {models.map((model) => (
                <ModelRow key={model.model} model={model} now={query.dataUpdatedAt} />
              ))}
            </tbody>
          </table>
        </Panel>
      )}
      {firing.length > 0 && (
        <Panel title="Firing alerts">
          <AlertList alerts={firing} withModel />
        </Panel>
      )}
    </>
  );
}
