import { FeatureProfile } from "@rocwatch/metrics/internal";
import type { FeatureValues } from "./feature-reader.ts";
import { ProfileSet } from "./profile-set.ts";
import { addSampleValue } from "./sample-value.ts";

/** Gathers rows, and then profiles them one feature at a time. */
export class ProfileBuilder {
  readonly #rows: number[][] = [];
  #leftOut = 0;

  add({ values, isPartial }: FeatureValues): void {
    if (values) this.#rows.push(values);
    if (isPartial) this.#leftOut++;
  }

  /** `names` gives the feature at each position. */
  build(names: readonly string[]): ProfileSet {
    const set = new ProfileSet();
    set.rows = this.#rows.length;
    set.leftOut = this.#leftOut;
    for (const [position, name] of names.entries()) {
      const profile = new FeatureProfile();
      for (const values of this.#rows) addSampleValue(profile, values[position] ?? Number.NaN);
      // Missing values are left to `ProfileSet`, so that the bytes do not depend on how the rows were batched.
      if (profile.rows > 0) set.add(name, profile);
    }
    return set;
  }
}
