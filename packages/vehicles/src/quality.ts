/** What a landing within its tolerance is worth, from 1 down to 0. It falls smoothly, and is level at both ends. */
export function qualityOf(miss: number, tolerance: number): number {
  const share = Math.abs(miss) / (tolerance || 1);
  return 1 - share * share * (3 - 2 * share);
}
