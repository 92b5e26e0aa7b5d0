import type { Alert, ModelInfo } from "@rocwatch/api";
import type { Params } from "../data/api.ts";
import type { Range, ShownVersion, View } from "../shape/view.ts";

/** What every part of the model page is about. */
export interface Scope {
  model: ModelInfo;
  view: View;
  range: Range;
  now: number;
  versions: ShownVersion[];
  alerts: Alert[];
  /** Whether nothing in the range is settled, so that the figures are of labels still coming. */
  provisional: boolean;
  /** Changes the URL, so Back undoes it. */
  go(change: Partial<View>): void;
}

/** A query over the page's range for each version shown. */
export function perVersion({ model, view, versions, provisional }: Scope, more: Params = {}): Params[] {
  return versions.map(({ version }) => ({
    model: model.model,
    from: view.from,
    to: view.to,
    version,
    provisional: String(provisional),
    ...more,
  }));
}
