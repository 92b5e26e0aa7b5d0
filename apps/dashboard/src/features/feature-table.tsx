import type { FeatureDriftRow } from "@rocwatch/api";
import { formatShare } from "../format/numbers.ts";
import type { Scope } from "../panels/scope.ts";
import { LongName } from "../ui/names.tsx";
import { Status } from "../ui/status.tsx";
import { type Column, Table } from "../ui/table.tsx";
import { formatDistance, formatValue } from "./data/words.ts";
import { FeatureDetail } from "./feature-detail.tsx";

const FEATURES_SHOWN = 12;
const STATUSES = { broken: "broken", shifted: "shifted", ok: "steady" } as const;

function Name({ row, isOpen, onToggle }: { row: FeatureDriftRow; isOpen: boolean; onToggle(): void }) {
  return (
    <button
      type="button"
      aria-expanded={isOpen}
      aria-label={row.name}
      className="flex min-h-6 max-w-36 cursor-pointer items-center gap-2 font-medium hover:underline sm:max-w-80"
      onClick={onToggle}
    >
      <svg
        aria-hidden="true"
        viewBox="0 0 10 10"
        className={`size-2.5 shrink-0 fill-none stroke-muted stroke-[1.5] ${isOpen ? "rotate-90" : ""}`}
      >
        <path d="M3 1l4 4-4 4" />
      </svg>
      <LongName name={row.name} />
    </button>
  );
}

export function FeatureTable({ scope, rows }: { scope: Scope; rows: FeatureDriftRow[] }) {
  const { view, go } = scope;
  const isOpen = ({ name }: FeatureDriftRow): boolean => name === view.feature;
  const columns: Column<FeatureDriftRow>[] = [
    {
      title: "Feature",
      isText: true,
      sort: ({ name }) => name,
      cell: (row) => (
        <Name row={row} isOpen={isOpen(row)} onToggle={() => go({ feature: isOpen(row) ? undefined : row.name })} />
      ),
    },
    {
      title: "Status",
      isText: true,
      className: "sm:w-full",
      cell: ({ status, message, psi }) => (
        <div className="flex items-baseline gap-3">
          {status === "ok" && psi === null ? (
            <span className="text-muted">Not compared</span>
          ) : (
            <Status status={STATUSES[status]} />
          )}
          {message && <span className="text-xs whitespace-normal wrap-anywhere max-lg:hidden">{message}</span>}
        </div>
      ),
    },
    {
      title: "PSI",
      className: "font-semibold",
      sort: ({ psi }) => psi,
      cell: ({ psi, approximate }) => formatDistance(psi, approximate),
    },
    {
      title: "Missing",
      isHiddenOnPhone: true,
      sort: ({ missing }) => missing,
      cell: ({ missing }) => (
        <span className={missing ? "" : "text-muted"}>{missing === null ? "—" : formatShare(missing)}</span>
      ),
    },
    { title: "Mean", isHiddenOnPhone: true, cell: ({ mean }) => formatValue(mean) },
    {
      title: "Values",
      isHiddenOnPhone: true,
      className: "text-muted",
      cell: ({ kind, min, max }) => (min === null ? kind : `${formatValue(min)} to ${formatValue(max)}`),
    },
  ];
  return (
    <Table
      label="Features"
      columns={columns}
      rows={rows}
      keyOf={({ name }) => name}
      first={FEATURES_SHOWN}
      isCurrent={isOpen}
      detail={(row) => (
        <>
          {row.message && <p className="px-4 pt-3 wrap-anywhere lg:hidden">{row.message}</p>}
          <FeatureDetail scope={scope} row={row} />
        </>
      )}
      order={{ value: view.sort, onChange: (sort) => go({ sort }) }}
    />
  );
}
