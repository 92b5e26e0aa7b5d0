import { type WorstQuery, type WorstResponse, writeTime } from "@rocwatch/api";
import type { Note } from "@rocwatch/metrics";
import type { Output, Prediction, Truth } from "../change.ts";
import { countedTruth } from "../compare/case-list.ts";
import { decodeRow, type Label } from "../ingest/join.ts";
import type { Reader } from "../reader.ts";
import type { History, Selection } from "../rollup/history.ts";
import type { Span } from "../rollup/tiers.ts";
import { asScalar, MAX_ROWS_SEARCHED, mentions, toJoined } from "./predictions.ts";
import { selectionOf, settledSpan } from "./scope.ts";
import { unknownSegmentNotes } from "./segment-notes.ts";

/** Of labelled predictions in the selection. Others cost little to pass, and do not count. */
const MAX_RANKED = 200_000;
/** The range is cut into this many parts, so that a search can begin at the last one with anything to rank. */
const PARTS = 64;

type Candidate = { id: string; prediction: Prediction; label: Label | null; truth: Truth; miss: number };

/** How wrong a prediction was, among those of its label for a binary model. Undefined if its decision was right. */
function missOf([output, decision]: Output, truth: Truth): number | undefined {
  if (decision === null) return Math.abs(output - Number(truth)) || undefined;
  if (decision === truth) return undefined;
  if (typeof output === "number") return truth ? -output : output;
  const scoreOf = (name: Truth): number => output?.find(([one]) => one === name)?.[1] ?? 0;
  return scoreOf(decision) - scoreOf(truth);
}

/** How many labelled predictions the summaries have, with or without ids, and a time that they are all before. */
async function locateLabelled(history: History, selection: Selection, { from, to }: Span) {
  const { firstAt, newestAt } = history.model;
  const [start, end] = [Math.max(from, firstAt), Math.min(to, newestAt)];
  const cuts = Array.from({ length: PARTS }, (_, i) => history.tiers.floor(start + ((end - start) * i) / PARTS));
  const edges = [...new Set([from, ...cuts.filter((cut) => cut > from && cut < to), to])].sort((a, b) => a - b);
  const pieces = (await history.ranges(selection, edges)).filter((piece) => history.labelledIn(piece) > 0);
  return {
    labelled: pieces.reduce((sum, piece) => sum + history.labelledIn(piece), 0),
    before: pieces.at(-1)?.to ?? from,
  };
}

function searchNotes(searched: number, labelled: number, stoppedAt: number | undefined): Note[] {
  const share = `${searched.toLocaleString("en")} of ${labelled.toLocaleString("en")} labelled predictions were searched`;
  if (stoppedAt !== undefined) {
    const message = `${share}, back to ${writeTime(stoppedAt)}. End the range there to search the earlier ones.`;
    return [{ code: "incomplete-search", message }];
  }
  const message = `${share}. The others had no id, are no longer kept, or have an id that was first predicted before the range.`;
  return searched < labelled ? [{ code: "not-all-kept", message }] : [];
}

/** Scores may be on any scale, so a binary model's missed positives and false alarms are ranked apart, and take turns. */
export async function readWorst(reader: Reader, query: WorstQuery, maxRanked = MAX_RANKED): Promise<WorstResponse> {
  const { segment, limit } = query;
  const { model, policy, span, range, versions, labelled, before, notes } = await reader.read(
    query.model,
    async (history, tables) => {
      const { model, policy } = history;
      const [settled, selection] = [settledSpan(history, query), selectionOf(history, query)];
      const notes = await unknownSegmentNotes(tables, model, segment);
      return {
        model,
        policy,
        notes,
        ...settled,
        ...selection,
        ...(await locateLabelled(history, selection, settled.span)),
      };
    },
  );
  const needed = segment ?? query.version;
  const mayMatch = needed === undefined ? () => true : mentions(needed);
  const kinds: [Candidate[], Candidate[]] = [[], []];
  let [rows, searched] = [0, 0];
  let stoppedAt: number | undefined;
  for await (const page of reader.rows(model.id, { from: span.from, to: before, order: "desc" })) {
    if (searched >= maxRanked || rows >= MAX_ROWS_SEARCHED) {
      if (searched < labelled) stoppedAt = page[0]?.time;
      break;
    }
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
    return { ...toJoined(id, prediction, label), label: asScalar(truth), isImplied: label === null };
  });
  return {
    ...range,
    searched,
    complete: stoppedAt === undefined,
    predictions,
    notes: [...notes, ...searchNotes(searched, labelled, stoppedAt)],
  };
}
