import { DAY, HOUR, MINUTE } from "@rocwatch/api";
import { createSummary, type Summary } from "@rocwatch/metrics";
import {
  cover,
  floorTo,
  type Model,
  policyOf,
  type RangeSummary,
  type Selection,
  type Span,
  type SummarySource,
  settledUntil,
  Tiers,
  type Version,
} from "@rocwatch/monitor";
import type { JoinedEvents } from "@rocwatch/monitor/offline";
import type { Term } from "@rocwatch/store";
import { Tally } from "./tally.ts";

const TIERS = [MINUTE, HOUR, DAY];
const ALL_EVENTS = "";

/** One version and segment: by tier, its buckets by their start in minutes. */
type Buckets = Map<number, Tally>[];

/** Files' events as a server would have had them at each moment: the same buckets, with the same horizons. */
export class Replay {
  readonly terms: Term[];
  readonly #name: string;
  readonly #joined: JoinedEvents;
  /** By index, once they have a prediction. */
  readonly #versions: (Version | undefined)[] = [];
  readonly #known: { name: string; shadow: boolean }[];
  readonly #tracks: Map<string, Buckets>[];
  /** For each segment name, each row's segment, as an index into `terms` plus one. */
  readonly #segments = new Map<string, Int32Array>();
  #tiers = new Tiers(0);
  #newestLabelAt: number | null = null;

  constructor(name: string, joined: JoinedEvents) {
    this.#name = name;
    this.#joined = joined;
    this.#known = [...joined.versions.values()];
    this.#tracks = this.#known.map(() => new Map());
    this.terms = [...joined.segments].map(([term, rows], i) => {
      const segmentName = term.slice(0, term.indexOf(":"));
      const column = this.#segments.get(segmentName) ?? new Int32Array(joined.version.length);
      this.#segments.set(segmentName, column);
      for (const row of rows) column[row] = i + 1;
      return { kind: "segment", term };
    });
    this.terms.push(...joined.classes.map((term) => ({ kind: "class", term })));
  }

  /** In order of time. */
  addPrediction(row: number): void {
    const [index, time] = [this.#joined.version.get(row), this.#joined.time.get(row)];
    const unset = {
      firstLabelledAt: null,
      newestLabelledAt: null,
      backfilledUntil: null,
      backfilledPredictionsUntil: null,
    };
    const { name = "", shadow = false } = this.#known[index] ?? {};
    const version = this.#versions[index] ?? {
      name,
      shadow,
      predictions: 0,
      labelled: 0,
      firstAt: time,
      newestAt: time,
      ...unset,
    };
    this.#versions[index] = version;
    version.predictions++;
    version.newestAt = time;
    this.#eachTally(row, time, (tally) => tally.addPrediction(row));
  }

  addLabel(row: number, at: number): void {
    const [version, time] = [this.#versions[this.#joined.version.get(row)], this.#joined.time.get(row)];
    if (!version) return;
    version.labelled++;
    version.firstLabelledAt = Math.min(version.firstLabelledAt ?? time, time);
    version.newestLabelledAt = Math.max(version.newestLabelledAt ?? time, time);
    this.#newestLabelAt = at;
    this.#eachTally(row, time, (tally) => tally.addLabel(row, time));
  }

  /** Every event up to `now`, and none after, must have been added. */
  at(now: number): SummarySource {
    const { task, settings } = this.#joined.rules;
    const versions = this.#versions
      .flatMap((version) => (version ? { ...version } : []))
      .sort((a, b) => a.firstAt - b.firstAt);
    const newestAt = versions.reduce((newest, version) => Math.max(newest, version.newestAt), 0);
    const newestLabelAt = this.#newestLabelAt;
    const model: Model = {
      id: 0,
      name: this.#name,
      task,
      settings,
      revision: now,
      unmatchedLabels: 0,
      newestLabelAt,
      versions,
      firstAt: versions[0]?.firstAt ?? 0,
      newestAt,
    };
    const tiers = this.#moveHorizons(newestAt);
    const policy = policyOf(task, settings);
    return {
      model,
      tiers,
      policy,
      settledUntil: settledUntil(settings, newestLabelAt, tiers),
      labelledIn: ({ predictions, labelled }) => (policy.otherwise ? predictions : labelled),
      ranges: async (selection, edges) => {
        const tracks = this.#tracksOf(selection);
        return edges.slice(1).map((to, i) => this.#stretch(tracks, { from: edges[i] ?? to, to }, now));
      },
    };
  }

  #tracksOf({ versions, segment = ALL_EVENTS }: Selection): Buckets[] {
    const tracks = versions.map((name) => this.#tracks[this.#joined.versions.get(name)?.index ?? -1]?.get(segment));
    return tracks.filter((track) => track !== undefined);
  }

  #stretch(tracks: Buckets[], span: Span, now: number): RangeSummary {
    const tallies: Tally[] = [];
    const isMinute = span.to - span.from === MINUTE;
    for (const { from, to, tier } of isMinute ? [{ from: span.from, to: span.to, tier: MINUTE }] : cover(span)) {
      for (const track of tracks) {
        for (let start = from; start < to; start += tier) {
          const tally = track[TIERS.indexOf(tier)]?.get(start / MINUTE);
          if (tally) tallies.push(tally);
        }
      }
    }
    const summary = (target?: Summary): Summary => {
      if (!target && tallies.length === 1 && tallies[0]) return tallies[0].summary(this.#joined, now);
      const whole = target ?? createSummary(this.#joined.rules.task);
      for (const tally of tallies) whole.merge(tally.summary(this.#joined, now));
      return whole;
    };
    const total = (field: "predictions" | "labelled"): number => tallies.reduce((sum, tally) => sum + tally[field], 0);
    return { from: span.from, to: span.to, predictions: total("predictions"), labelled: total("labelled"), summary };
  }

  #eachTally(row: number, time: number, visit: (tally: Tally) => void): void {
    const tracks = this.#tracks[this.#joined.version.get(row)];
    const finest = this.#tiers.finest(time);
    const visitTrack = (segment: string | undefined): void => {
      if (segment === undefined || !tracks) return;
      const track = tracks.get(segment) ?? TIERS.map(() => new Map<number, Tally>());
      tracks.set(segment, track);
      track.forEach((buckets, i) => {
        const tier = TIERS[i] ?? DAY;
        if (tier < finest) return;
        const start = floorTo(time, tier) / MINUTE;
        const tally = buckets.get(start) ?? new Tally();
        if (tally.predictions === 0) buckets.set(start, tally);
        visit(tally);
      });
    };
    visitTrack(ALL_EVENTS);
    for (const column of this.#segments.values()) visitTrack(this.terms[(column[row] ?? 0) - 1]?.term);
  }

  /** Buckets were made in order of time, so the expired ones come first. */
  #moveHorizons(newestAt: number): Tiers {
    const tiers = new Tiers(newestAt);
    if (tiers.minutesFrom === this.#tiers.minutesFrom) return tiers;
    this.#tiers = tiers;
    for (const track of this.#tracks.flatMap((tracks) => [...tracks.values()])) {
      for (const [i, horizon] of [tiers.minutesFrom, tiers.hoursFrom].entries()) {
        for (const start of track[i]?.keys() ?? []) {
          if (start * MINUTE >= horizon) break;
          track[i]?.delete(start);
        }
      }
    }
    return tiers;
  }
}
