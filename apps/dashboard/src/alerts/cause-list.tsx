import type { Alert } from "@rocwatch/api";
import Link from "next/link";
import type { ReactNode } from "react";
import { LongName } from "../ui/names.tsx";
import { featureView, modelHref, type View } from "../view/view.ts";

const KINDS = { broken: "broken input", mix: "another mix of cases", slice: "worse on a slice" };

interface Props {
  causes: Alert["causes"];
  /** The version and period over which a cause's feature opens. */
  view: Partial<View>;
  /** Text that is already on the screen. A cause whose message it holds is shown without it. */
  said?: string;
  /** Further links, which share the causes' line. */
  children?: ReactNode;
}

/** Each cause in words, after a link that opens its feature. */
export function CauseList({ causes, view, said = "", children }: Props) {
  return (
    <div className="flex flex-wrap gap-2">
      {causes.map(({ feature, kind, share, message }) => {
        const isSaid = said.includes(message);
        return (
          <div
            key={feature}
            className={`flex max-w-full flex-wrap items-center gap-x-3 gap-y-1 ${isSaid ? "" : "basis-full"}`}
          >
            <Link
              prefetch={false}
              className="control control-small h-auto min-h-7 max-w-full flex-wrap gap-y-0"
              title="Open this feature"
              href={modelHref(featureView(view, feature))}
            >
              <span className="flex max-w-56 font-medium">
                <LongName name={feature} />
              </span>
              <span className={kind === "broken" ? "text-bad" : "text-muted"}>
                {KINDS[kind]}
                {share !== null && ","}
              </span>
              {share !== null && <span className="text-muted">{Math.round(100 * share)}% of the change</span>}
            </Link>
            {!isSaid && <p className="min-w-0 basis-full wrap-anywhere">{message}</p>}
          </div>
        );
      })}
      {children}
    </div>
  );
}
