import { writeCsv } from "@rocwatch/api";
import { type Records, toTable } from "../format/csv-records.ts";

const KEEP_URL_MS = 10_000;

interface Props {
  title: string;
  records: () => Records;
  isDisabled?: boolean;
}

export function CsvButton({ title, records, isDisabled }: Props) {
  function download(): void {
    // Without the byte order mark, Excel would not read it as UTF-8.
    const href = URL.createObjectURL(new Blob(["\uFEFF", writeCsv(toTable(records()))], { type: "text/csv" }));
    const name = [new URLSearchParams(location.search).get("name") ?? "rocwatch", title].join(" ");
    const file = `${name
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, "-")
      .slice(0, 100)}.csv`;
    Object.assign(document.createElement("a"), { href, download: file }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
  }
  return (
    <button
      type="button"
      className="-mr-1.5 grid size-7 shrink-0 cursor-pointer place-items-center rounded-md text-muted hover:bg-raised hover:text-ink disabled:pointer-events-none disabled:opacity-40"
      aria-label="Download as CSV"
      title="Download as CSV"
      disabled={isDisabled}
      onClick={download}
    >
      <svg
        aria-hidden="true"
        viewBox="0 0 14 14"
        className="size-3.5 fill-none stroke-current stroke-[1.4]"
        strokeLinecap="round"
        strokeLinejoin="round"
      >
        <path d="M7 1.5v7.5M4 6.25l3 3 3-3M1.75 10v2.25h10.5V10" />
      </svg>
    </button>
  );
}
