// Single predictions with their labels. Only those that have an id are kept, and only for as long as it can be labelled.
import {
  type JoinedPrediction,
  type PredictionsQuery,
  type PredictionsResponse,
  splitSegment,
  writeTime,
} from "@rocwatch/api";
import type { Output, Prediction, Truth } from "../change.ts";
import { decodeRow, type Label } from "../ingest/join.ts";
import type { Reader } from "../reader.ts";
import { selectionOf, spanOf } from "./scope.ts";
import { segmentsByName } from "./segments.ts";

/** No request reads more join rows than this. */
export const MAX_ROWS_SEARCHED = 2_000_000;

/** False only for an encoded row that does not have this text in it. Far quicker than decoding the row. */
export function mentions(text: string): (body: string) => boolean {
  const written = JSON.stringify(text);
  return (body) => body.includes(written);
}

export const asScalar = (truth: Truth): string | number => (typeof truth === "boolean" ? Number(truth) : truth);

function outputFields([output, decision]: Output): Partial<JoinedPrediction> {
  if (decision === null) return { value: output };
  if (typeof output === "number") return { score: output, prediction: asScalar(decision) };
  return { scores: output ? Object.fromEntries(output) : undefined, prediction: asScalar(decision) };
}

export function toJoined(
  id: string,
  { version, time, output, weight, segments }: Prediction,
  label: Label | null,
): JoinedPrediction {
  return {
    id,
    version,
    time: writeTime(time),
    ...outputFields(output),
    label: label && asScalar(label.truth),
    labelTime: label && writeTime(label.time),
    weight,
    segments: Object.fromEntries(segments.map(splitSegment)),
  };
}

/** One page, oldest first. Without a version it has all, shadows too. An id lies at the time of its first prediction. */
export async function readPredictions(reader: Reader, query: PredictionsQuery): Promise<PredictionsResponse> {
  const { model, span, terms } = await reader.read(query.model, async (history, tables) => {
    selectionOf(history, query);
    return { model: history.model, span: spanOf(history, query), terms: await tables.terms.of(history.model.id) };
  });
  const [time, seq = 0] = query.after?.split("-").map(Number) ?? [];
  const { value: rows = [] } = await reader
    .rows(model.id, { ...span, order: "asc", after: time === undefined ? undefined : { time, seq } })
    .next();
  const isWanted = ({ version, segments }: Prediction): boolean =>
    (query.version ?? version) === version && (query.segment === undefined || segments.includes(query.segment));
  const last = rows.at(-1);
  return {
    task: model.task,
    classes: terms.flatMap(({ kind, term }) => (kind === "class" ? term : [])).sort(),
    segmentNames: [...segmentsByName(terms).keys()].sort(),
    shadows: model.versions.flatMap(({ name, shadow }) => (shadow ? name : [])),
    predictions: rows.flatMap(({ id, body }) => {
      const { predictions, label } = decodeRow(body);
      return predictions.filter(isWanted).map((prediction) => toJoined(id, prediction, label));
    }),
    next: last ? `${last.time}-${last.seq}` : null,
  };
}
