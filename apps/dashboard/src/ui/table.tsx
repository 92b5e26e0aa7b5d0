import { type ReactNode, useState } from "react";
import { formatExact } from "../format/numbers.ts";

export interface Column<Row> {
  title: string;
  cell(row: Row): ReactNode;
  /** Makes the column sortable. Null goes last either way. */
  sort?(row: Row): number | string | null | undefined;
  /** Aligns the column left. By default it is aligned right, for numbers. */
  isText?: boolean;
  /** The title is a name that a user chose. It may be long, so it wraps. */
  isName?: boolean;
  /** Left out on a phone. */
  isHiddenOnPhone?: boolean;
  className?: string;
}

interface Props<Row> {
  label: string;
  columns: (Column<Row> | false)[];
  rows: readonly Row[];
  keyOf(row: Row): string | number;
  /** How many rows show at first. */
  first?: number;
  isCurrent?(row: Row): boolean;
}

const MORE = 100;
const WRAPPED = "inline-block max-w-44 min-w-14 align-middle whitespace-normal wrap-anywhere";
const collator = new Intl.Collator("en", { numeric: true });

/** Scrolls horizontally if its content is too wide, with the keyboard too. */
export function Scroller({
  label,
  className = "",
  children,
}: {
  label: string;
  className?: string;
  children: ReactNode;
}) {
  return (
    // biome-ignore lint/a11y/useSemanticElements: it is no form's fieldset
    <div
      role="group"
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: Safari scrolls only what has the focus
      tabIndex={0}
      className={`relative overflow-x-auto -outline-offset-2 ${className}`}
    >
      {children}
    </div>
  );
}

/** The first items of a list, and a button that shows more. */
export function useShowMore<Item>(all: readonly Item[], first: number): [Item[], ReactNode] {
  const [count, setCount] = useState(first);
  const left = all.length - count;
  const more = left > 0 && (
    <button
      type="button"
      className="cursor-pointer border-t border-line py-2 text-xs text-muted -outline-offset-2 hover:bg-raised hover:text-ink"
      onClick={() => setCount(count + MORE)}
    >
      Show {left > MORE ? `${MORE} more of ${formatExact(left)}` : `${left} more`}
    </button>
  );
  return [all.slice(0, count), more];
}

function sorted<Row>(rows: readonly Row[], key: NonNullable<Column<Row>["sort"]>, sign: number): Row[] {
  return rows.toSorted((first, second) => {
    const [a, b] = [key(first), key(second)];
    if (a == null || b == null) return Number(a == null) - Number(b == null);
    return sign * (typeof a === "string" ? collator.compare(a, String(b)) : a - Number(b));
  });
}

/** A click on a heading sorts upwards, then downwards, and then as the rows were given. */
export function Table<Row>({ label, rows, keyOf, first = MORE, isCurrent, ...props }: Props<Row>) {
  const [order, setOrder] = useState<{ title: string; sign: 1 | -1 }>();
  const columns = props.columns.filter((column) => column !== false);
  const key = columns.find(({ title }) => title === order?.title)?.sort;
  const [shown, more] = useShowMore(key && order ? sorted(rows, key, order.sign) : rows, first);
  const lastOnPhone = columns.findLast(({ isHiddenOnPhone }) => !isHiddenOnPhone);
  const look = (column: Column<Row>): string =>
    `${column.isText ? "text-left" : "text-right"} ${column.isHiddenOnPhone ? "max-sm:hidden" : column === lastOnPhone ? "max-sm:pr-4" : ""}`;
  return (
    <>
      <Scroller label={`${label}, as a table`}>
        <table className="rows whitespace-nowrap">
          <thead>
            <tr>
              {columns.map((column, i) => {
                const { title, isName } = column;
                const heading = isName ? <span className={WRAPPED}>{title}</span> : title;
                const sign = order?.title === title ? order.sign : undefined;
                return (
                  <th
                    key={i}
                    scope="col"
                    className={look(column)}
                    aria-sort={sign && (sign > 0 ? "ascending" : "descending")}
                  >
                    {column.sort ? (
                      <button
                        type="button"
                        className={`cursor-pointer hover:text-ink ${sign ? "text-ink" : ""}`}
                        onClick={() => setOrder(sign === -1 ? undefined : { title, sign: sign ? -1 : 1 })}
                      >
                        {heading}
                        {sign && <span aria-hidden="true">{sign > 0 ? " ↑" : " ↓"}</span>}
                      </button>
                    ) : (
                      heading
                    )}
                  </th>
                );
              })}
            </tr>
          </thead>
          <tbody>
            {shown.map((row) => (
              <tr key={keyOf(row)} className={isCurrent?.(row) ? "bg-accent/8" : "hover:bg-raised/50"}>
                {columns.map((column, i) => (
                  <td key={i} className={`${look(column)} ${column.className ?? ""}`}>
                    {column.cell(row)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {more}
    </>
  );
}
