import { type ModelInfo, writeTime } from "@rocwatch/api";
import { type SubmitEvent, useState } from "react";
import { formatTime } from "../shape/format.ts";
import { type Range, type View, writeRange } from "../shape/view.ts";

const PRESETS = {
  "now-1h": "Last hour",
  "now-6h": "Last 6 hours",
  "now-24h": "Last 24 hours",
  "now-7d": "Last 7 days",
  "now-14d": "Last 14 days",
  "now-30d": "Last 30 days",
  "now-90d": "Last 90 days",
};

interface Props {
  model: ModelInfo;
  view: View;
  range: Range | undefined;
  go(change: Partial<View>): void;
}

function CustomRange({
  range,
  onDone,
}: {
  range: Range | undefined;
  onDone(chosen?: Pick<View, "from" | "to">): void;
}) {
  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    onDone({ from: `${form.get("from")}Z`, to: `${form.get("to")}Z` });
  }
  return (
    <form onSubmit={submit} className="flex basis-full flex-wrap items-center justify-end gap-2">
      {(["from", "to"] as const).map((end) => (
        <label key={end} className="flex items-center gap-2 text-muted capitalize">
          {end}
          <input
            name={end}
            type="datetime-local"
            required
            className="control text-ink"
            defaultValue={range && writeTime(range[end]).slice(0, 16)}
          />
        </label>
      ))}
      <button type="submit" className="control font-medium">
        Apply
      </button>
      <button type="button" className="control" onClick={() => onDone()}>
        Cancel
      </button>
    </form>
  );
}

export function Controls({ model, view, range, go }: Props) {
  const [editing, setEditing] = useState(false);
  const isPreset = view.to === "now" && Object.hasOwn(PRESETS, view.from);
  const described = range && `${formatTime(range.from)} to ${view.to === "now" ? "now" : formatTime(range.to)}`;

  function choose(choice: string): void {
    setEditing(choice === "custom");
    if (choice === "all")
      go(writeRange({ from: Date.parse(model.firstPredictionAt), to: Date.parse(model.lastPredictionAt) + 1 }));
    else if (choice !== "custom") go({ from: choice, to: "now" });
  }

  return (
    <>
      <div className="flex max-w-full flex-wrap items-center gap-2 sm:ml-auto">
        <select
          aria-label="Version"
          className="control max-w-48"
          value={view.version ?? ""}
          onChange={({ target }) => go({ version: target.value || undefined })}
        >
          <option value="">All versions</option>
          {model.versionDetails.toReversed().map(({ version, shadow }) => (
            <option key={version} value={version}>
              {shadow ? `${version} (shadow)` : version}
            </option>
          ))}
        </select>
        <select
          aria-label="Time range"
          className="control"
          value={isPreset ? view.from : "current"}
          onChange={({ target }) => choose(target.value)}
        >
          {!isPreset && <option value="current">{described ?? "Choose a range"}</option>}
          {Object.entries(PRESETS).map(([from, title]) => (
            <option key={from} value={from}>
              {title}
            </option>
          ))}
          <option value="all">All time</option>
          <option value="custom">Custom…</option>
        </select>
        <span className="text-xs text-muted">UTC</span>
      </div>
      {editing && (
        <CustomRange
          range={range}
          onDone={(chosen) => {
            setEditing(false);
            if (chosen) go(chosen);
          }}
        />
      )}
    </>
  );
}
