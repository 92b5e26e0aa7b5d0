import { compactDue, expireDue } from "@rocwatch/monitor/maintenance";
import { runAlerting } from "./alerting.ts";
import { repeat } from "./repeat.ts";
import { runThread } from "./thread.ts";

await runThread((context) => {
  const { store, alerts } = context;
  const tasks = [
    repeat(
      context,
      "Compacting changes",
      () => 100,
      () => compactDue(store, Date.now(), context.signal),
    ),
    repeat(
      context,
      "Deleting old rows",
      () => 60_000,
      () => expireDue(store, Date.now(), context.signal),
    ),
    alerts && runAlerting(context),
  ];
  return { calls: {}, tasks };
});
