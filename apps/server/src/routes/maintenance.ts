import { deleteModelAndResolveAlerts } from "@rocwatch/alerts";
import type { ReplayRequest } from "@rocwatch/api";
import { deleteReference } from "@rocwatch/monitor/maintenance";
import type { Store } from "@rocwatch/store";
import { HttpError } from "../http/errors.ts";
import type { Handlers } from "../http/table-routes.ts";
import type { ReplayOutcome } from "../ingest/accept-replay.ts";

export function maintenanceHandlers(store: Store, replay: (request: ReplayRequest) => Promise<ReplayOutcome>) {
  return {
    "POST /rejects/replay": async ({ body }) => {
      const outcome = await replay(body);
      if ("error" in outcome) throw new HttpError(outcome.status, outcome.error);
      return outcome.answer;
    },
    "DELETE /references": ({ query }) => deleteReference(store, query.model, query.version),
    "DELETE /models": ({ query }) => deleteModelAndResolveAlerts(store, query.model, Date.now()),
  } satisfies Partial<Handlers>;
}
