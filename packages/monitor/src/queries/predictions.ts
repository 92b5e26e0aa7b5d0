// Single predictions with their labels. Only those that have an id are kept, and only for as long as it can be labelled.
import {
  type JoinedPrediction,
  type PredictionsAnswer,
  type PredictionsQuery,
  splitSegment,
  type WorstAnswer,
  type WorstQuery,
  writeTime,
} from "@rocwatch/api";
import type { Output, Prediction, Truth } from "../change.ts";
import { countedTruth } from "../compare/case-list.ts";
import { decodeRow, type Label } from "../ingest/join.ts";
import type { Reader } from "../reader.ts";
import { selectionOf, settledSpan, spanOf } from "./scope.ts";
import { segmentsByName } from "./segments.ts";

/** No request reads more join rows than this. */
export const MAX_ROWS_SEARCHED = 2_000_000;
const MAX_ROWS_FOR_WORST = 200_000;

/** False only for an encoded row that does not have this text in it. Far quicker than decoding the row. */
export function mentions(text: string): (body: string) => boolean {
  const written = JSON.stringify(text);
  return (body) => body.includes(written);
}

const asWord = (truth: Truth): string | number => (typeof truth === "boolean" ? Number(truth) : truth);

function outputFields([output, decision]: Output): Partial<JoinedPrediction> {
  if (decision === null) return { value: output };
  if (typeof output === "number") return { score: output, prediction: asWord(decision) };
  return { scores: output ? Object.fromEntries(output) : undefined, prediction: asWord(decision) };
}

function toJoined(
  id: string,
  { version, time, output, weight, segments }: Prediction,
  label: Label | null,
): JoinedPrediction {
  return {
    id,
    version,
    time: writeTime(time),
    ...outputFields(output),
    label: label && asWord(label.truth),
    labelTime: label && writeTime(label.time),
    weight,
    segments: Object.fromEntries(segments.map(splitSegment)),
  };
}

/** One page, oldest first. Without a version it has all, shadows too. An id lies at the time of its first prediction. */
export async function readPredictions(reader: Reader, query: PredictionsQuery): Promise<PredictionsAnswer> {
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

type Candidate = { id: string; prediction: Prediction; label: Label | null; truth: Truth; miss: number };

/** How wrong a prediction was, among those of its label for a binary model. Undefined if its decision was right. */
function missOf([output, decision]: Output, truth: Truth): number | undefined {
  if (decision === null) return Math.abs(output - Number(truth)) || undefined;
  if (decision === truth) return undefined;
  if (typeof output === "number") return truth ? -output : output;
  const scoreOf = (name: Truth): number => output?.find(([one]) => one === name)?.[1] ?? 0;
  return scoreOf(decision) - scoreOf(truth);
}

/** Scores may be on any scale, so a binary model's missed positives and false alarms are ranked apart, and take turns. */
export async function readWorst(reader: Reader, query: WorstQuery): Promise<WorstAnswer> {
  const { model, policy, span, range, versions } = await reader.read(query.model, async (history) => {
    return {
      model: history.model,
      policy: history.policy,
      ...settledSpan(history, query),
      ...selectionOf(history, query),
    };
  });
  const { segment, limit } = query;
  const chosen = model.versions.filter(({ name }) => versions.includes(name));
  const to = Math.min(span.to, chosen.reduce((newest, version) => Math.max(newest, version.newestAt), 0) + 1);
  const needed = segment ?? query.version;
  const mayMatch = needed === undefined ? () => true : mentions(needed);
  const kinds: [Candidate[], Candidate[]] = [[], []];
  let [rows, searched, complete] = [0, 0, true];
  for await (const page of reader.rows(model.id, { from: span.from, to, order: "desc" })) {
    complete = rows < MAX_ROWS_FOR_WORST;
    if (!complete) break;
    rows += page.length;
    for (const { id, body } of page.filter((row) => mayMatch(row.body))) {
      const { predictions, label } = decodeRow(body);
      for (const prediction of predictions) {
        const truth = countedTruth(label ? label.truth : null, prediction.output, policy);
        const isInSegment = segment === undefined || prediction.segments.includes(segment);
        if (truth === null || !isInSegment || !versions.includes(prediction.version)) continue;
        searched++;
        const miss = missOf(prediction.output, truth);
        if (miss !== undefined) kinds[truth === false ? 1 : 0].push({ id, prediction, label, truth, miss });
      }
    }
    for (const kind of kinds) kind.sort((a, b) => b.miss - a.miss).splice(limit);
  }
  const inTurn = Array.from({ length: limit }, (_, rank) => kinds.flatMap((kind) => kind[rank] ?? [])).flat();
  const predictions = inTurn.slice(0, limit).map(({ id, prediction, label, truth }) => {
    return { ...toJoined(id, prediction, label), label: asWord(truth), isImplied: label === null };
  });
  return { ...range, searched, complete, predictions };
}
