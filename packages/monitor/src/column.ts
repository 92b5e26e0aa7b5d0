/**
 * A list of numbers in a typed array, which takes a fraction of the memory of objects.
 * It takes none while they are all the same, as the weights and versions of most files are.
 */
export class Column<Values extends Float64Array | Int32Array | Uint16Array | Uint8Array> {
  length = 0;
  #values: Values | undefined;
  #same = 0;
  readonly #make: new (
    length: number,
  ) => Values;

  constructor(make: new (length: number) => Values) {
    this.#make = make;
  }

  /** Returns the new item's index. */
  push(value: number): number {
    if (this.length === 0) this.#same = value;
    this.set(this.length++, value);
    return this.length - 1;
  }

  get(index: number): number {
    return this.#values ? (this.#values[index] ?? Number.NaN) : this.#same;
  }

  isAll(value: number): boolean {
    return !this.#values && this.#same === value;
  }

  set(index: number, value: number): void {
    const values = this.#values;
    if (values && index < values.length) values[index] = value;
    else if (values || value !== this.#same) this.#grow()[index] = value;
  }

  /** The items at these ascending indexes. When that is all of them, it is a view and not a copy. */
  pick(indexes: Int32Array): ArrayLike<number> {
    if (this.#values && indexes.length === this.length) return this.#values.subarray(0, this.length);
    const picked = new this.#make(indexes.length);
    for (let i = 0; i < indexes.length; i++) picked[i] = this.get(indexes[i] ?? 0);
    return picked;
  }

  /** Pages that are never written take no memory, so a large growth factor costs nothing and saves copies. */
  #grow(): Values {
    const larger = new this.#make(Math.ceil(this.length * (this.length < 2 ** 24 ? 8 : 1.5)));
    if (this.#values) larger.set(this.#values);
    else larger.fill(this.#same, 0, this.length);
    this.#values = larger;
    return larger;
  }
}
