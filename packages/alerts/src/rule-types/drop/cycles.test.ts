import { expect, test } from "vitest";
import { between, DAY, minuteOf, TASKS, traffic, tried } from "../../../test/traffic.ts";

/** Phases of [hours, RMSE] from Monday 00:00 UTC. Each alert is its severity and the hours when it fired and was raised. */
async function alertsOf(phases, perMinute = 0.5) {
  const inMinutes = phases.map(([hours, rmse]) => [60 * hours, rmse]);
  const alerts = await tried(traffic(TASKS.regression, inMinutes, { perMinute }), {}, "regression");
  const hourOf = (time) => time && minuteOf(time) / 60;
  return alerts.map(({ severity, firedAt, raisedAt }) => [severity, hourOf(firedAt), hourOf(raisedAt)]);
}

// biome-ignore format: one timeline a row
test.each([
  ["a first evening that is a little worse is a warning", [[12, 5], [12, 6.8], [12, 5]], [["warning", between(12, 24), undefined]]],
  ["it is raised when the next morning is no better", [[12, 5], [24, 6.8]], [["error", between(12, 24), between(24, 36)]]],
  ["it is raised when it grows", [[12, 5], [9, 6.8], [2, 20]], [["error", between(12, 21), between(21, 23)]]],
  ["a large drop pages at once", [[12, 5], [2, 20]], [["error", between(12, 13), undefined]]],
  ["so does a small one at hours that an earlier weekday had", [[50, 5], [12, 6.8]], [["error", between(50, 62), undefined]]],
  ["a first weekend that is a little worse is a warning until Monday is no better", [[120, 5], [72, 6.8]], [["error", between(120, 132), between(168, 180)]]],
])("%s", async (_, phases, want) => {
  expect(await alertsOf(phases)).toEqual(want);
});

test.each([
  ["a little", 6.8, "warning"],
  ["much", 15, "error"],
])(
  "weekends that are %s worse, in another time zone, are learnt and do not hide a Tuesday",
  async (_, rmse, severity) => {
    // biome-ignore format: one timeline a row
    const alerts = await alertsOf([[113, 5], [48, rmse], [120, 5], [48, rmse], [38, 5], [12, 6.8]]);
    expect(alerts.map((alert) => alert.slice(0, 2))).toEqual([
      [severity, between(113, 126)],
      ["error", between(367, 379)],
    ]);
  },
);

test("an incident on the first day does not hide the next", async () => {
  // biome-ignore format: one timeline a row
  const alerts = await alertsOf([[5, 5], [1, 15], [2, 5], [2, 10]], 5);
  expect(alerts.map(([, firedAt]) => firedAt)).toEqual([between(5, 5.5), between(8, 9)]);
});

test("days that swing widely do not hide one that is far worse than all of them", async () => {
  // biome-ignore format: one timeline a row
  const alerts = await alertsOf([[24, 8], [24, 3], [24, 5], [6, 20]]);
  expect(alerts).toEqual([["error", between(72, 76), undefined]]);
});

test("the onset and the figures are those of the drop, though traffic rose with it", async () => {
  const onset = DAY + 322;
  const before = traffic(TASKS.regression, [[onset, 5]], { perMinute: 1 });
  // biome-ignore format: one timeline a row
  const after = traffic(TASKS.regression, [[onset, null], [120, 6.5]], { perMinute: 5 });
  const [alert] = await tried([...before, ...after], {}, "regression");
  expect([minuteOf(alert.onset), alert.value]).toEqual([between(onset - 15, onset + 20), between(6.2, 8)]);
});
