import type { ByteReader, ByteWriter } from "../numeric/bytes.ts";

const BINS_PER_DOUBLING = 4;

/** How long labels took: a first bin up to one second, then bins that each end 19% later. */
export class DelayHistogram {
  readonly #counts = new Map<number, number>();

  add(delayMs: number, count: number): void {
    this.#addToBin(delayMs > 1000 ? Math.ceil(BINS_PER_DOUBLING * Math.log2(delayMs / 1000)) : 0, count);
  }

  merge(other: DelayHistogram): void {
    for (const [bin, count] of other.#counts) this.#addToBin(bin, count);
  }

  bins(): { upToMs: number; count: number }[] {
    return this.#sorted().map(([bin, count]) => ({ upToMs: 1000 * 2 ** (bin / BINS_PER_DOUBLING), count }));
  }

  /** The delay that this share of labels came within, rounded up to its bin's end. Null without labels. */
  quantile(share: number): number | null {
    const bins = this.bins();
    let left = share * bins.reduce((sum, { count }) => sum + count, 0);
    for (const { upToMs, count } of bins) {
      left -= count;
      if (left <= 0) return upToMs;
    }
    return null;
  }

  write(writer: ByteWriter): void {
    writer.count(this.#counts.size);
    for (const [bin, count] of this.#sorted()) {
      writer.count(bin);
      writer.integer(count);
    }
  }

  read(reader: ByteReader): void {
    for (let left = reader.count(); left > 0; left--) this.#addToBin(reader.count(), reader.integer());
  }

  #addToBin(bin: number, count: number): void {
    const sum = (this.#counts.get(bin) ?? 0) + count;
    if (sum === 0) this.#counts.delete(bin);
    else this.#counts.set(bin, sum);
  }

  #sorted(): [number, number][] {
    return [...this.#counts].sort(([a], [b]) => a - b);
  }
}
