import type { ModelInfo } from "@rocwatch/api";
import Link from "next/link";
import { formatExact } from "../format/numbers.ts";
import { modelHref, type View } from "../view/view.ts";

/** Both tabs keep the version and the range. */
export function Tabs({ model, view }: { model: ModelInfo; view: View }) {
  const tab = (name: View["tab"], title: string, count = 0) => (
    <Link
      prefetch={false}
      scroll={false}
      href={modelHref({ ...view, tab: name })}
      aria-current={(view.tab === "features" ? "features" : "quality") === name ? "page" : undefined}
      className="-mb-px border-b-2 border-transparent px-3 pb-2 font-medium text-muted hover:text-ink aria-[current]:border-ink aria-[current]:text-ink"
    >
      {title} {count > 0 && <span className="tag ml-1 py-0">{formatExact(count)}</span>}
    </Link>
  );
  return (
    <nav aria-label="Views of this model" className="flex gap-1 border-b border-line">
      {tab("quality", "Quality")}
      {tab("features", "Features", model.features)}
    </nav>
  );
}
