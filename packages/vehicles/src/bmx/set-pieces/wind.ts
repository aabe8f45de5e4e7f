import type { BmxComponents } from "../components.ts";
import { firstReaching, type SpanIndex } from "./spans.ts";

/** Each is `[from, to, ax, ay]`. */
export type Winds = SpanIndex<readonly number[]>;

/** The share of gravity that an updraught can cancel. It is below 1, so that every flight ends. */
const MOST_LIFT = 0.9;

/** A step's wind arrives at its start, as the rider's forces do, for the time that the step spends in each zone. */
export function blow(
  { Transform, Bmx, BmxStats }: BmxComponents,
  bike: number,
  winds: Winds,
  dt: number,
): void {
  const x = Transform.x[bike];
  const end = x + Bmx.vx[bike] * dt;
  const left = Math.min(x, end);
  const right = Math.max(x, end);
  for (let i = firstReaching(winds, left); winds.from[i] <= right; i++) {
    // Where two zones touch, a bike that is going straight up or down is only in the second.
    if (winds.to[i] === left) continue;
    const share =
      right > left ? (Math.min(right, winds.to[i]) - Math.max(left, winds.from[i])) / (right - left) : 1;
    const seconds = share * dt * BmxStats.windage[bike];
    Bmx.vx[bike] += winds.items[i][2] * seconds;
    Bmx.vy[bike] += Math.min(winds.items[i][3] * seconds, MOST_LIFT * BmxStats.gravity[bike] * dt * share);
  }
}
