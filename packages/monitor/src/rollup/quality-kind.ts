import { createSummary, decodeSummary, type Summary, type Task } from "@rocwatch/metrics";
import { applyChange, type Change } from "../change.ts";
import type { SummaryKind } from "./summary-kind.ts";
import { ALL_TIERS } from "./tiers.ts";

export type QualityKind = SummaryKind<Summary, Change>;

/** The summaries of a model's outputs and labels, from which its metrics are computed. */
export function qualityKind(task: Task): QualityKind {
  return { tiers: ALL_TIERS, create: () => createSummary(task), decode: decodeSummary, apply: applyChange };
}
