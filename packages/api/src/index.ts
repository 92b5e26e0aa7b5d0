export { readDuration } from "@rocwatch/events";
export { type Alert, alertAnswer, alertsAnswer, muteRequest } from "./alerts.ts";
export { BACKLOG_RECORDS } from "./backlog.ts";
export {
  type DistributionsAnswer,
  distributionsAnswer,
  type JoinedPrediction,
  type PredictionsAnswer,
  type PredictionsQuery,
  predictionsAnswer,
  predictionsQuery,
  type SegmentsAnswer,
  type SegmentsQuery,
  type SegmentValuesAnswer,
  segmentsAnswer,
  segmentsQuery,
  segmentValuesAnswer,
  type WorstAnswer,
  type WorstQuery,
  worstAnswer,
  worstQuery,
} from "./causes.ts";
export { type CompareAnswer, type CompareQuery, compareAnswer, compareQuery } from "./comparison.ts";
export { type CsvRow, writeCsv } from "./csv.ts";
export { HEARTBEAT_MS } from "./heartbeat.ts";
export {
  type ChangeNotice,
  type EventsAnswer,
  eventsAnswer,
  type IngestAnswer,
  ingestAnswer,
  type Reject,
  type RejectsAnswer,
  type ReplayAnswer,
  type ReplayRequest,
  rejectsAnswer,
  replayAnswer,
  replayRequest,
  type StatusAnswer,
  statusAnswer,
  type WorkerStatus,
} from "./intake.ts";
export { type LabelsAnswer, labelsAnswer, labelsQuery } from "./labels.ts";
export {
  type BaselineInfo,
  baselinePeriod,
  type ModelInfo,
  modelsAnswer,
  modelsQuery,
  type VersionInfo,
} from "./models.ts";
export { positiveClassesAnswer } from "./positive-classes.ts";
export {
  CLASS_METRICS,
  type CurvesAnswer,
  curvesAnswer,
  type Metric,
  type Point,
  type Reason,
  type ReportAnswer,
  reportAnswer,
  type SeriesAnswer,
  seriesAnswer,
} from "./quality.ts";
export {
  alertsQuery,
  type CurvesQuery,
  curvesQuery,
  eventsQuery,
  type RangeQuery,
  type ReportQuery,
  rangeQuery,
  rejectsQuery,
  reportQuery,
  type SeriesQuery,
  seriesQuery,
} from "./queries.ts";
export { splitSegment } from "./segment.ts";
export { DAY, HOUR, MINUTE, readTime, writeDuration, writeTime } from "./time.ts";
export { titleOf } from "./titles.ts";
