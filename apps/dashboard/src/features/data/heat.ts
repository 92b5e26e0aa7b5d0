/** The PSI from which the server calls a feature shifted, if sampling cannot explain it. */
export const SHIFTED_PSI = 0.2;

/** The least PSI of each shade of the heat map. */
export const HEAT_LEVELS = [0, 0.1, SHIFTED_PSI, 0.5, 1];

/** An index into `HEAT_LEVELS`. A large PSI that sampling could explain stays pale, so a quiet day does not look hot. */
export function heatLevel(psi: number, isShifted: boolean): number {
  if (psi >= SHIFTED_PSI && !isShifted) return 0;
  return Math.max(
    HEAT_LEVELS.findLastIndex((least) => psi >= least),
    0,
  );
}
