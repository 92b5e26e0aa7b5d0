import { splitSegment } from "@rocwatch/api";
import { quote } from "@rocwatch/events";
import type { Note } from "@rocwatch/metrics";
import type { Tables } from "@rocwatch/store";
import { CardinalityLimiter, overflowWarning } from "../join/cardinality-limiter.ts";
import type { Model } from "../model.ts";

/** Says why a segment has nothing in it, if that is because the model has never counted it. */
export async function unknownSegmentNotes(tables: Tables, model: Model, segment: string | undefined): Promise<Note[]> {
  if (segment === undefined) return [];
  const terms = await tables.terms.of(model.id);
  if (terms.some(({ kind, term }) => kind === "segment" && term === segment)) return [];
  const [name] = splitSegment(segment);
  const hasOverflowed = new CardinalityLimiter(terms, model.settings.maxSegmentValues).fullSegments().includes(name);
  const why = hasOverflowed ? ` ${overflowWarning(model.name, name, model.settings)}` : "";
  return [
    { code: "unknown-segment", message: `No prediction has been counted in the segment ${quote(segment)}.${why}` },
  ];
}
