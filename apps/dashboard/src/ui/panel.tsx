import type { ReactNode } from "react";

interface PanelProps {
  title?: string;
  detail?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Panel({ title, detail, actions, children }: PanelProps) {
  return (
    <section aria-label={title} className="flex min-w-0 flex-col rounded-lg border border-line bg-surface">
      {title && (
        <header className="flex flex-wrap items-start justify-between gap-x-6 gap-y-2 px-4 pt-3 pb-1">
          <div className="min-w-0 grow basis-56">
            <h2 className="font-semibold">{title}</h2>
            {detail && <p className="mt-0.5 text-xs text-muted">{detail}</p>}
          </div>
          {actions}
        </header>
      )}
      <div className="flex grow flex-col overflow-x-auto">{children}</div>
    </section>
  );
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
  if (!error) return <p className="flex min-h-40 grow items-center justify-center text-muted">Loading…</p>;
  return (
    <Message title="This could not be loaded">
      <p>{error.message}</p>
      <button type="button" className="control mt-3 text-ink" onClick={() => queries.map((query) => query.refetch())}>
        Try again
      </button>
    </Message>
  );
}
