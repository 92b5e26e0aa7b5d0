const PROBED_IDS = 200;

/**
 * Decides whether a sequential comparison is paired. Its interval holds only if that never changes, so this looks at
 * each version's first 200 ids alone, labelled or not: they are paired if half of either version's are shared.
 */
export class PairingProbe {
  readonly #sides = [
    { ids: 0, shared: 0 },
    { ids: 0, shared: 0 },
  ];

  /** Call for each id of a version, oldest first. `version` is 0 for a, and 1 for b. */
  add(version: number, isShared: boolean): void {
    const side = this.#sides[version];
    if (!side || side.ids === PROBED_IDS) return;
    side.ids++;
    side.shared += Number(isShared);
  }

  /** Whether further ids can change nothing. */
  get isFinal(): boolean {
    const sides = this.#sides;
    return sides.every(({ ids }) => ids === PROBED_IDS) || sides.some(({ shared }) => 2 * shared >= PROBED_IDS);
  }

  get isPaired(): boolean {
    return this.#sides.some(({ ids, shared }) => shared > 0 && 2 * shared >= ids);
  }
}
