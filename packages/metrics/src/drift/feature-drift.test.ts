import { randomLcg, randomNormal } from "d3-random";
import { expect, test } from "vitest";
import fixture from "../../fixtures/drift.json" with { type: "json" };
import { CategoryNames } from "./category-names.ts";
import { featureDrift } from "./feature-drift.ts";
import { FeatureProfile } from "./feature-profile.ts";
import { sharedBins } from "./shared-bins.ts";

function profileOf(values, names?) {
  const profile = new FeatureProfile();
  for (const value of values) profile.add(value, names);
  return profile;
}

const normals = (seed) => randomNormal.source(randomLcg(seed))();

test.each(fixture.cases)("$name: equals SciPy", ({ reference, current, want }) => {
  const got = featureDrift(profileOf(reference), profileOf(current));
  for (const [key, value] of Object.entries(want)) expect(got[key], key).toBeCloseTo(value, 9);
  expect(got.approximate).toBe(false);
});

function exactPsi(reference, current) {
  const sorted = Float64Array.from(reference).sort();
  const edges = Array.from({ length: 9 }, (_, i) => sorted[Math.ceil(((i + 1) * sorted.length) / 10) - 1]);
  const [p, q] = [reference, current].map((values) => {
    const counts = new Array(10).fill(0);
    for (const value of values) counts[edges.filter((edge) => edge < value).length]++;
    return counts.map((count) => Math.max(count / values.length, 1e-4));
  });
  return p.reduce((sum, share, i) => sum + (q[i] - share) * Math.log(q[i] / share), 0);
}

test.each([
  ["normal values", (z) => z],
  ["a heavy tail", (z) => Math.exp(3 * z)],
  ["zero-inflated values", (z) => Math.max(0, z - 0.5)],
  ["timestamps", (z) => 1.77e12 + Math.round(1e8 * z)],
  ["values near 1e9", (z) => 1e9 + z],
  ["counts", (z) => Math.floor(Math.exp(2 + 1.5 * z))],
  ["a common default", (z) => (Math.abs(z) < 0.4 ? 50_000 : 50_000 * Math.exp(z))],
])("the PSI of %s is within 0.01 or a twentieth", (_, shape) => {
  const normal = normals(0.3);
  const reference = Array.from({ length: 20_000 }, () => shape(normal()));
  for (const shift of [0, 0.4, 1, 2]) {
    const current = Array.from({ length: 5000 }, () => shape(normal() + shift));
    const [got, want] = [featureDrift(profileOf(reference), profileOf(current)), exactPsi(reference, current)];
    expect(Math.abs(got.psi - want)).toBeLessThan(Math.max(0.01, 0.05 * want));
    expect(got.approximate).toBe(true);
  }
});

test("a PSI that comes of few rows or of ids is not a shift", () => {
  const normal = normals(0.5);
  const sample = (size, shift) => profileOf(Array.from({ length: size }, () => normal() + shift));
  const reference = sample(5000, 0);
  const small = Array.from({ length: 50 }, () => featureDrift(reference, sample(20, 0)));
  expect(small.filter(({ psi }) => psi > 0.2).length).toBeGreaterThan(25);
  expect(small.filter(({ shifted }) => shifted)).toEqual([]);
  expect(featureDrift(reference, sample(500, 0.7)).shifted).toBe(true);
  const ids = (prefix) => profileOf(Array.from({ length: 100 }, (_, i) => prefix + i));
  expect(featureDrift(ids("a"), ids("b")).shifted).toBe(false);
});

test("with no rows on one side there are no distances", () => {
  expect(featureDrift(profileOf([1]), profileOf([]))).toMatchObject({ psi: null, js: null, ks: null, missing: null });
});

test("stored numbers can be read as categories", () => {
  const codes = profileOf(Array.from({ length: 100 }, (_, i) => 10_001 + i));
  expect(sharedBins(codes, codes).map(({ label }) => label)).toContain("10,010 to 10,020");
  expect(sharedBins(codes, codes, { categorical: true })).toHaveLength(100);
  expect(featureDrift(codes, codes, { categorical: true })).toMatchObject({ kind: "categorical", psi: 0, ks: null });
});

test("bins name the common categories only", () => {
  const names = new CategoryNames();
  const reference = profileOf([...new Array(9).fill("web"), "ann@example.com"], names);
  expect(sharedBins(reference, profileOf(["web", "app", true, null], names), { names })).toEqual([
    { kind: "value", label: "web", reference: 0.9, current: 0.25 },
    { kind: "value", label: "a rare value", reference: 0.1, current: 0 },
    { kind: "other", label: "new values", reference: 0, current: 0.5 },
    { kind: "missing", label: "missing", reference: 0, current: 0.25 },
  ]);
});
