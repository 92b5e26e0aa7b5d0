export { readDuration } from "@rocwatch/events";
export { type Alert, alertsAnswer } from "./alerts.ts";
export { BACKLOG_RECORDS } from "./backlog.ts";
export {
  type DistributionsAnswer,
  type JoinedPrediction,
  type PredictionsAnswer,
  type PredictionsQuery,
  predictionsAnswer,
  predictionsQuery,
  type SegmentsAnswer,
  type SegmentsQuery,
  type WorstAnswer,
  type WorstQuery,
} from "./causes.ts";
export { type CompareAnswer, type CompareQuery, compareAnswer, compareQuery } from "./comparison.ts";
export { type CsvRow, writeCsv } from "./csv.ts";
export { HEARTBEAT_MS } from "./heartbeat.ts";
export {
  type ChangeNotice,
  type EventsAnswer,
  eventsAnswer,
  type IngestAnswer,
  type Reject,
  type RejectsAnswer,
  type ReplayAnswer,
  type ReplayRequest,
  replayAnswer,
  type WorkerStatus,
} from "./intake.ts";
export type { LabelsAnswer } from "./labels.ts";
export { type BaselineInfo, baselinePeriod, type ModelInfo, modelsAnswer, type VersionInfo } from "./models.ts";
export { positiveClassesAnswer } from "./positive-classes.ts";
export {
  CLASS_METRICS,
  type CurvesAnswer,
  type Metric,
  type Point,
  type Reason,
  type ReportAnswer,
  reportAnswer,
  type SeriesAnswer,
} from "./quality.ts";
export { type CurvesQuery, eventsQuery, type RangeQuery, type ReportQuery, type SeriesQuery } from "./queries.ts";
export { splitSegment } from "./segment.ts";
export { DAY, HOUR, MINUTE, readTime, writeDuration, writeTime } from "./time.ts";
export { titleOf } from "./titles.ts";
