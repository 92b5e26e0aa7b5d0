import type { ReactNode } from "react";
import type { Records } from "../format/csv-records.ts";
import { CsvButton } from "./csv-button.tsx";

interface PanelProps {
  title?: string;
  detail?: ReactNode;
  actions?: ReactNode;
  /** The panel's data, for the CSV download. */
  csv?: () => Records;
  /** While its data is on the way, there is nothing to download. */
  isPending?: boolean;
  /** Caveats about the figure, shown beneath it. */
  notes?: { message: string }[];
  /** A part of another panel, with no frame of its own. */
  isNested?: boolean;
  className?: string;
  children: ReactNode;
}

export function Panel({
  title,
  detail,
  actions,
  csv,
  isPending,
  notes,
  isNested,
  className = "",
  children,
}: PanelProps) {
  const Heading = isNested ? "h3" : "h2";
  return (
    <section
      aria-label={title}
      className={`flex min-w-0 flex-col bg-surface ${isNested ? "" : "overflow-hidden rounded-lg border border-line"} ${className}`}
    >
      {title && (
        <header className="flex items-start gap-2 px-4 pt-3 pb-1">
          <div className="flex min-w-0 grow flex-wrap items-start gap-x-6 gap-y-2">
            <div className="min-w-0 grow basis-56">
              <Heading className="font-semibold wrap-anywhere">{title}</Heading>
              {detail && <p className="mt-0.5 text-xs text-muted wrap-anywhere">{detail}</p>}
            </div>
            {actions && <div className="flex max-w-full flex-wrap items-center gap-2">{actions}</div>}
          </div>
          {csv && <CsvButton title={title} records={csv} isDisabled={isPending} />}
        </header>
      )}
      <div className="flex grow flex-col">{children}</div>
      <Notes notes={notes} />
    </section>
  );
}

export function Notes({ notes = [] }: { notes?: { message: string }[] }) {
  return notes.map(({ message }) => (
    <p key={message} role="note" className="flex gap-2 border-t border-line bg-surface px-4 py-2 text-xs wrap-anywhere">
      <svg
        aria-hidden="true"
        viewBox="0 0 14 14"
        className="mt-px size-3.5 shrink-0 fill-none stroke-muted stroke-[1.25]"
      >
        <circle cx="7" cy="7" r="6" />
        <path d="M7 6.25v4M7 3.75v1.25" />
      </svg>
      {message}
    </p>
  ));
}

/** What stands in for a chart or a table that has nothing to show. */
export function Message({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <div className="flex min-h-40 grow flex-col items-center justify-center gap-2 p-6 text-center">
      <p className="font-medium wrap-anywhere">{title}</p>
      {children && <div className="max-w-lg text-muted">{children}</div>}
    </div>
  );
}

/** For queries without an answer: loading, or else the failure with a retry. */
export function Pending({ queries }: { queries: { error: Error | null; refetch(): unknown }[] }) {
  const error = queries.find((query) => query.error)?.error;
  if (!error) {
    return (
      <p className="m-4 flex min-h-32 grow items-center justify-center rounded-md bg-raised/60 text-muted">Loading…</p>
    );
  }
  return (
    <Message title="This could not be loaded">
      <p role="alert" className="wrap-anywhere">
        {error.message}
      </p>
      <button type="button" className="control mt-3 text-ink" onClick={() => queries.map((query) => query.refetch())}>
        Try again
      </button>
    </Message>
  );
}
