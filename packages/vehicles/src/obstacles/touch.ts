// A scrape meets the same thing in every step. So a vehicle remembers the last two things that it touched, which is
// enough for a corner.
import type { Column } from "../columns.ts";

export const TOUCH = ["touched", "touchedAt", "alsoTouched", "alsoTouchedAt"] as const;

/** Each thing's key, and when it was last touched, by the vehicle's clock (s). */
export type Touch = Record<(typeof TOUCH)[number], Column>;

/** A touch is over after this long apart (s). */
const APART = 0.25;

/** An entity's key is above 0, and those of the ground and of listed obstacles are below it. */
export const GROUND_KEYS = { wall: -1, cliff: -2, rim: -3 } as const;

export function keyOf(entity: number, id = 0): number {
  return entity >= 0 ? entity + 1 : -4 - id;
}

export function isTouching(touch: Touch, vehicle: number, key: number, now: number): boolean {
  return (
    (touch.touched[vehicle] === key && Math.abs(now - touch.touchedAt[vehicle]) < APART) ||
    (touch.alsoTouched[vehicle] === key && Math.abs(now - touch.alsoTouchedAt[vehicle]) < APART)
  );
}

/** Notes a touch, and returns whether it has just begun. */
export function beginsTouch(touch: Touch, vehicle: number, key: number, now: number): boolean {
  const begins = !isTouching(touch, vehicle, key, now);
  if (touch.touched[vehicle] !== key) {
    touch.alsoTouched[vehicle] = touch.touched[vehicle];
    touch.alsoTouchedAt[vehicle] = touch.touchedAt[vehicle];
    touch.touched[vehicle] = key;
  }
  touch.touchedAt[vehicle] = now;
  return begins;
}
