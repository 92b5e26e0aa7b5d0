import fc from "fast-check";
import { expect, test } from "vitest";
import { CategoryNames } from "./category-names.ts";
import { FeatureProfile } from "./feature-profile.ts";
import { categoryHash } from "./feature-value.ts";

function profileOf(values, names?) {
  const profile = new FeatureProfile();
  for (const value of values) profile.add(value, names);
  return profile;
}

test.each([
  ["any doubles", fc.double()],
  ["decimals", fc.integer({ min: -1e6, max: 1e6 }).map((n) => n / 1000)],
  ["values near 1e9", fc.integer({ min: 0, max: 1e6 }).map((n) => 1e9 + n / 7)],
  ["mixed types", fc.oneof(fc.string(), fc.boolean(), fc.float(), fc.constant(null))],
])("%s give the same bytes in one pass as stored in parts and merged backwards", (_, value) => {
  const parts = fc.array(fc.array(value, { maxLength: 700, size: "max" }), { maxLength: 5 });
  const property = fc.property(parts, (batches) => {
    const whole = profileOf(batches.flat());
    const merged = FeatureProfile.merged(batches.toReversed().map((x) => FeatureProfile.decode(profileOf(x).encode())));
    expect(merged.encode().join()).toBe(whole.encode().join());
    expect([merged.rows, merged.mean]).toEqual([batches.flat().length, whole.mean]);
    expect(merged.cells("number").keys.length).toBeLessThanOrEqual(512);
  });
  fc.assert(property, { seed: 1, numRuns: 15 });
});

test("counts each type, and summarises the numbers", () => {
  const profile = profileOf([1, "2", 6, "web", true, null, Number.NaN]);
  profile.addMissing(1);
  expect(profile).toMatchObject({ rows: 8, missing: 3, type: "number", min: 1, max: 6, mean: 3 });
  expect([profile.count("text"), profile.count("boolean")]).toEqual([1, 1]);
  expect(new FeatureProfile()).toMatchObject({ rows: 0, type: null, min: null, max: null, mean: null });
  expect(profileOf([1e308, 1e308, 1e308, -1e308]).mean).toBe(5e307);
});

test("an hour of distinct numbers or ids takes about a kilobyte", () => {
  for (const draw of [Math.tan, (i) => `user-${i}`]) {
    expect(profileOf(Array.from({ length: 5000 }, (_, i) => draw(i))).encode().length).toBeLessThan(1200);
  }
});

test("bytes that are cut short or of a later format are refused", () => {
  expect(() => FeatureProfile.decode(profileOf([1, 2]).encode().slice(0, -1))).toThrow(RangeError);
  expect(() => FeatureProfile.decode(Uint8Array.of(2))).toThrow("expected format 1, got 2");
});

test("a name is stored at its fifth sighting, though each came in another batch", () => {
  let bytes = new CategoryNames().encode();
  for (let sightings = 1; sightings <= 5; sightings++) {
    const [stored, batch] = [CategoryNames.decode(bytes), new CategoryNames()];
    profileOf(["broker"], batch);
    stored.merge(batch);
    bytes = stored.encode();
    expect(new TextDecoder().decode(bytes).includes("broker")).toBe(sightings === 5);
  }
  expect(CategoryNames.decode(bytes).get(categoryHash("broker"))).toBe("broker");
});

test("ids neither grow the names nor push out a common one", () => {
  const names = new CategoryNames();
  profileOf(
    Array.from({ length: 20_000 }, (_, i) => (i % 100 === 0 ? "guest" : `user-${i}`)),
    names,
  );
  expect(names.list()).toEqual([[categoryHash("guest"), "guest"]]);
  expect(names.encode().length).toBeLessThan(15_000);
});
