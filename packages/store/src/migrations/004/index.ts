import type { Connection } from "../../dialect.ts";
import { alertProgress } from "./alert-progress.ts";
import { bucketRevisions } from "./bucket-revisions.ts";
import { features } from "./features.ts";
import { labelTotals } from "./label-totals.ts";
import { partitionReaders } from "./partition-readers.ts";
import { rejectCauses } from "./reject-causes.ts";

/** Each step is in a file of its own beside this one, and only adds to the store. */
const STEPS: ((connection: Connection) => Promise<void>)[] = [
  alertProgress,
  labelTotals,
  rejectCauses,
  partitionReaders,
  bucketRevisions,
  features,
];

export async function fourthFormat(connection: Connection): Promise<void> {
  for (const step of STEPS) await step(connection);
}
