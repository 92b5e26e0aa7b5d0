"use client";

import { useState } from "react";
import { AlertList } from "../alerts/alert-list.tsx";
import { useApi } from "../data/api.ts";
import { metricFields } from "../format/csv-records.ts";
import { Message, Panel, Pending } from "../ui/panel.tsx";
import { Table } from "../ui/table.tsx";
import { FirstEvent } from "./first-event.tsx";
import { modelColumns } from "./model-columns.tsx";

const MODELS_SHOWN = 50;
const FILTER_FROM = 8;

export function Overview() {
  const query = useApi("models", {});
  const firing = useApi("alerts", {}).data?.alerts.filter(({ state }) => state === "firing") ?? [];
  const [filter, setFilter] = useState("");
  const models = query.data?.models;
  const found = models?.filter(({ model }) => model.toLowerCase().includes(filter.trim().toLowerCase())) ?? [];
  const csv = () =>
    found.map((one) => {
      const { version, metric, current, baseline, predictions, coverage } = one.headline;
      const { model, task, status, lastPredictionAt } = one;
      return {
        model,
        task,
        status,
        version,
        metric,
        ...metricFields(current),
        baseline: baseline?.metric.value,
        measuredUntil: one.headline.to,
        predictions,
        coverage,
        lastPredictionAt,
      };
    });
  return (
    <>
      <h1 className="text-xl font-semibold tracking-tight">Models</h1>
      {firing.length > 0 && (
        <Panel title="Firing alerts" className="border-alert/50!">
          <AlertList alerts={firing} first={3} withModel />
        </Panel>
      )}
      {!models && (
        <Panel>
          <Pending queries={[query]} />
        </Panel>
      )}
      {models?.length === 0 && <FirstEvent />}
      {models && models.length > 0 && (
        <Panel
          title="Worst first"
          detail="Each row shows one version, the alerting or else the busiest, over its latest 24 hours with settled labels. If labels are a day or more behind, it shows what is known without them."
          csv={csv}
          actions={
            models.length >= FILTER_FROM && (
              <input
                type="search"
                aria-label="Find a model"
                placeholder={`Find among ${models.length} models`}
                className="control control-small w-52 placeholder:text-muted"
                value={filter}
                onChange={({ target }) => setFilter(target.value)}
              />
            )
          }
        >
          {found.length > 0 ? (
            <Table
              label="Models"
              columns={modelColumns(query.dataUpdatedAt, firing)}
              rows={found}
              keyOf={({ model }) => model}
              first={MODELS_SHOWN}
            />
          ) : (
            <Message title={`No model's name has “${filter}” in it`} />
          )}
        </Panel>
      )}
    </>
  );
}
