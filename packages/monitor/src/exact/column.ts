/** A list of numbers in a typed array, which takes a fraction of the memory of objects. */
export class Column<Values extends Float64Array | Int32Array | Uint16Array | Uint8Array> {
  length = 0;
  #values: Values;
  readonly #make: new (
    length: number,
  ) => Values;

  constructor(make: new (length: number) => Values) {
    this.#make = make;
    this.#values = new make(1024);
  }

  /** Returns the new item's index. */
  push(value: number): number {
    if (this.length === this.#values.length) {
      // Room that is never written to costs no memory, so growing steeply only saves copies.
      const larger = new this.#make(this.length * (this.length < 2 ** 26 ? 4 : 1.5));
      larger.set(this.#values);
      this.#values = larger;
    }
    this.#values[this.length] = value;
    return this.length++;
  }

  get(index: number): number {
    return this.#values[index] ?? Number.NaN;
  }

  /** The items at these ascending indexes. When that is all of them, it is a view and not a copy. */
  pick(indexes: Int32Array): ArrayLike<number> {
    if (indexes.length === this.length) return this.#values.subarray(0, this.length);
    const picked = new this.#make(indexes.length);
    for (let i = 0; i < indexes.length; i++) picked[i] = this.get(indexes[i] ?? 0);
    return picked;
  }

  set(index: number, value: number): void {
    this.#values[index] = value;
  }
}
