export type Points = readonly (readonly number[])[];

/** The height at x of a line whose points are by rising x. Past its ends it is level. */
export function heightOfLine(line: Points, x: number): number {
  let [low, high] = [0, line.length - 1];
  if (x <= line[low][0]) return line[low][1];
  if (x >= line[high][0]) return line[high][1];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (line[middle][0] <= x) low = middle;
    else high = middle;
  }
  const [[x0, y0], [x1, y1]] = [line[low], line[high]];
  // From the nearer end, since the other may be very far away.
  const grade = (y1 - y0) / (x1 - x0);
  return x - x0 < x1 - x ? y0 + grade * (x - x0) : y1 + grade * (x - x1);
}
