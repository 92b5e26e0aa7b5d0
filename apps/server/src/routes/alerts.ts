import { acknowledgeAlert, muteAlert, readAlerts, rebaselineAlert } from "@rocwatch/alerts";
import type { Store } from "@rocwatch/store";
import type { Handlers } from "../http/table-routes.ts";

export function alertHandlers(store: Store) {
  return {
    "GET /alerts": async ({ query }) => ({
      alerts: await store.read((tables) => readAlerts(tables, query.limit, query.model)),
    }),
    "POST /alerts/:id/acknowledge": ({ params }) => acknowledgeAlert(store, params.id, Date.now()),
    "POST /alerts/:id/mute": ({ params, body }) => muteAlert(store, params.id, body.for, Date.now()),
    "POST /alerts/:id/rebaseline": ({ params }) => rebaselineAlert(store, params.id, Date.now()),
  } satisfies Partial<Handlers>;
}
