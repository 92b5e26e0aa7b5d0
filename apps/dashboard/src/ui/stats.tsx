import type { ReactNode } from "react";

export interface Stat {
  title: string;
  value: ReactNode;
  /** Small print beside the value. */
  aside?: ReactNode;
}

/** A row of labelled figures. */
export function Stats({ stats }: { stats: Stat[] }) {
  return (
    <dl className="grid grid-cols-2 gap-4 px-4 pt-2 pb-3 sm:grid-cols-5">
      {stats.map(({ title, value, aside }) => (
        <div key={title}>
          <dt className="text-xs text-muted">{title}</dt>
          <dd className="flex flex-wrap items-baseline gap-x-2">
            <span className="text-base font-semibold">{value}</span>
            <span className="text-xs text-muted">{aside}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}
