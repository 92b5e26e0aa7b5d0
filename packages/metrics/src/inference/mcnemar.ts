import type { Cases, Term } from "../core/cases.ts";
import { at } from "../numeric/at.ts";

/** Tango's score statistic for a true difference of `delta`. At 0 it is McNemar's. */
function scoreAt(delta: number, gained: number, lost: number, all: number): number {
  const linear = (2 * all - gained + lost) * delta - gained - lost;
  const lostUnderNull =
    (Math.sqrt(Math.max(linear ** 2 + 8 * all * lost * delta * (1 - delta), 0)) - linear) / (4 * all);
  return (gained - lost - all * delta) / Math.sqrt(all * (2 * lostUnderNull + delta * (1 - delta))) || 0;
}

/**
 * McNemar's test of a share over the same samples, with the interval that agrees with it. Under weights, counts are in
 * units of the weight of a typical disagreement.
 * @example 15 samples gained and 5 lost give z = 10 / √20
 */
export function mcNemar(a: Cases, b: Cases, hit: Term, critical: number): { z: number; low: number; high: number } {
  const sums = { all: 0, squares: 0, gained: 0, lost: 0, differingSquares: 0 };
  for (let row = 0; row < a.labels.length; row++) {
    const before = hit(at(a.labels, row), at(a.decisions, row), 0);
    if (before === undefined) continue;
    const [weight, after] = [at(a.weights, row), hit(at(b.labels, row), at(b.decisions, row), 0)];
    sums.all += weight;
    sums.squares += weight * weight;
    if (after === before) continue;
    sums[after ? "gained" : "lost"] += weight;
    sums.differingSquares += weight * weight;
  }
  const unit = sums.differingSquares / (sums.gained + sums.lost) || sums.squares / sums.all;
  const score = (delta: number): number => scoreAt(delta, sums.gained / unit, sums.lost / unit, sums.all / unit);
  function end(limit: number): number {
    let [inside, outside] = [(sums.gained - sums.lost) / sums.all, limit];
    for (let step = 0; step < 60; step++) {
      const middle = (inside + outside) / 2;
      if (Math.abs(score(middle)) < critical) inside = middle;
      else outside = middle;
    }
    return inside;
  }
  return { z: score(0), low: end(-1), high: end(1) };
}
