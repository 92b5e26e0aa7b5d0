/** Whether tests must be skipped for want of a tool. It says what is missing, and in CI it fails instead. */
export function mustSkip(missing: string | undefined): boolean {
  if (missing && process.env.CI) throw new Error(`no test may be skipped in CI, but ${missing}`);
  if (missing) console.warn(`Skipping tests: ${missing}.`);
  return missing !== undefined;
}
