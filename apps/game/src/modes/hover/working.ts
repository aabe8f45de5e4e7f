// How well a rider is working the waves.
import type { HoverRun } from "hangtime/modes";
import { clamp } from "hangtime/vehicles";

/** A pump is at its best on a face that lifts this fast (m/s), and surfing with this pull (m/s²). */
const [FULL_FACE, FULL_SURF] = [8, 9];
/** A pump that adds this much was made on a face (m/s). */
export const GOOD_PUMP = 1.5;

/** What a pull back would get now, from 0 to 1. */
export function pumpOf({ Hover, BikeStats }: HoverRun["stores"], bike: number): number {
  const isReady = BikeStats.pump[bike] > 0 && Hover.pumpRest[bike] === 0;
  return isReady ? clamp(Hover.face[bike] / FULL_FACE, 0, 1) : 0;
}

/** What leaning in is getting, from -1 to 1. */
export function surfOf({ Hover }: HoverRun["stores"], bike: number): number {
  return clamp(Hover.surf[bike] / FULL_SURF, -1, 1);
}
