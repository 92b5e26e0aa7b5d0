// An entry of its own, so that the file commands start without loading the store.
export { impliedTask, isRefusal, readPrediction } from "../ingest/interpret.ts";
export { pooledNote, sharedThreshold } from "../pooling.ts";
export { exactComparison } from "./exact-comparison.ts";
export { exactReport } from "./exact-report.ts";
export { JoinedEvents, type JoinedVersion } from "./joined-events.ts";
