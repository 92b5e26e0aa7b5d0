// Which rows one version's sample keeps of one day. A row is kept while its key is below its stratum's limit.
import { DAY, HOUR } from "@rocwatch/api";
import { ROW_SAMPLE, sampleLimits } from "@rocwatch/metrics/internal";

export interface SampleKey {
  time: number;
  /** The id's `sampleKey`, as a 32-bit integer. */
  hash: number;
  stratum: number;
}

export const toHash = (key: number): number => Math.floor(key * 2 ** 32);
const keyOf = ({ hash }: SampleKey): number => (hash + 0.5) / 2 ** 32;
const hourOf = ({ time }: SampleKey): number => Math.floor((time % DAY) / HOUR);

/** Whether this day still keeps a sample of each hour, beside its own. */
export const hasHourlySample = (day: number, now: number): boolean => day > now - ROW_SAMPLE.hourlyDays * DAY;

export class SampleLimits {
  #day: number[];
  #hours: Record<number, number[]> | null;

  constructor({ dayLimits, hourLimits }: { dayLimits: string; hourLimits: string | null }) {
    this.#day = JSON.parse(dayLimits);
    this.#hours = JSON.parse(hourLimits ?? "null");
  }

  /** The chance that a row like this one is kept. */
  chance(row: SampleKey): number {
    const ofHour = this.#hours ? (this.#hours[hourOf(row)]?.[row.stratum] ?? 1) : 0;
    return Math.max(this.#day[row.stratum] ?? 1, ofHour);
  }

  keeps(row: SampleKey): boolean {
    return keyOf(row) < this.chance(row);
  }

  /** Lowers the limits until these rows fit. Given only some of the day's rows, it lowers them less, which is safe. */
  fit(rows: readonly SampleKey[], perDay: number): void {
    const keyed = rows.map((row) => ({ key: keyOf(row), stratum: row.stratum, hour: hourOf(row) }));
    this.#day = sampleLimits(keyed, perDay, this.#day);
    const hours = this.#hours;
    if (!hours) return;
    for (const hour of new Set(keyed.map((row) => row.hour))) {
      const ofHour = keyed.filter((row) => row.hour === hour);
      hours[hour] = sampleLimits(ofHour, ROW_SAMPLE.perHour, hours[hour]);
    }
  }

  encode(): { dayLimits: string; hourLimits: string | null } {
    return { dayLimits: JSON.stringify(this.#day), hourLimits: this.#hours && JSON.stringify(this.#hours) };
  }
}
