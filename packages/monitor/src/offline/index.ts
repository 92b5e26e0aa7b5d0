// An entry of its own, so that the file commands start without loading the store.
export { impliedTask, isRejection, readPrediction } from "../ingest/interpret.ts";
export { pooledNote, sharedThreshold } from "../pooling.ts";
export { exactComparison } from "./comparison.ts";
export { JoinedEvents, type JoinedVersion } from "./joined-events.ts";
export { exactReport } from "./report.ts";
