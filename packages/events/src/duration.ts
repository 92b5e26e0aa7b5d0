const UNITS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };

/** Milliseconds from text such as `90m`, `6h`, `7d` or `2w`. */
export function readDuration(text: string): number | undefined {
  const [, count, unit = ""] = /^(\d{1,5})([smhdw])$/.exec(text) ?? [];
  const size = UNITS[unit];
  return size && Number(count) * size;
}
