import type { ModelInfo } from "@rocwatch/api";
import { versionOptions } from "../panels/controls.tsx";
import { Select } from "../ui/select.tsx";
import type { ShownVersion } from "../view/versions.ts";
import { SLOTS } from "./compared-versions.ts";

interface Props {
  model: ModelInfo;
  /** The reference comes first. */
  versions: ShownVersion[];
  onChange(versions: string[]): void;
}

export function VersionPickers({ model, versions, onChange }: Props) {
  const names = versions.map(({ version }) => version);
  const unused = model.versions.findLast((version) => !names.includes(version));

  /** Choosing a version that another picker already has swaps the two. */
  const picker = ({ version, colour }: ShownVersion, i: number) => (
    <span key={SLOTS[i]} className="inline-flex max-w-92 min-w-0 items-center gap-1.5">
      <span className="h-0.75 w-3 shrink-0 rounded-full" style={{ background: colour }} />
      <Select
        label={i === 0 ? "Reference" : `Candidate ${i}`}
        value={version}
        options={versionOptions(model)}
        onChange={(chosen = version) =>
          onChange(names.map((name) => (name === version ? chosen : name === chosen ? version : name)))
        }
      />
      {i > 0 && names.length > 2 && (
        <button
          type="button"
          className="size-6 shrink-0 cursor-pointer rounded text-muted hover:bg-raised hover:text-ink"
          aria-label={`Remove ${version}`}
          onClick={() => onChange(names.toSpliced(i, 1))}
        >
          ×
        </button>
      )}
    </span>
  );
  const [reference, ...candidates] = versions.map(picker);
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
      {candidates}
      <span className="text-muted">against</span>
      {reference}
      {unused !== undefined && names.length < SLOTS.length && (
        <button type="button" className="control text-muted" onClick={() => onChange([...names, unused])}>
          Add a version
        </button>
      )}
    </div>
  );
}
