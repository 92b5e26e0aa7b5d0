/** An SVG path in a box, broken at gaps. The scale spans at least `leastSpan`, so that noise is not drawn as a cliff. */
export function sparklinePath(values: (number | null)[], width: number, height: number, leastSpan: number): string {
  const known = values.filter((value) => value !== null);
  const [low, high] = [Math.min(...known), Math.max(...known)];
  const span = Math.max(high - low, leastSpan) || 1;
  const commands = values.map((value, i) => {
    if (value === null) return "";
    const x = (i * width) / Math.max(values.length - 1, 1);
    const y = height * (0.5 - (value - (low + high) / 2) / span);
    // A stroke of no length shows as a dot, so a lone point is seen.
    return values[i - 1] == null ? `M${x.toFixed(1)} ${y.toFixed(1)}h0` : `L${x.toFixed(1)} ${y.toFixed(1)}`;
  });
  return commands.join("");
}
