import { checkTickLength } from "./options.ts";

export const TICKS_PER_SECOND = 120;
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;

/** The most that one frame may catch up (s), so that a slow machine slows down and does not spiral. */
export const LONGEST_FRAME = 0.25;

/** A longer tick is a rate or milliseconds, and the game would only stand still (s). */
const LONGEST_TICK = 5;

/** Turns frames of any length into whole ticks. */
export interface Clock {
  /** Ticks a second. */
  readonly rate: number;
  /** Time owed to the simulation, as a share of a tick: how far to blend toward the latest tick. */
  blend: number;
}

/** A clock for a simulation, or for anything else that has a `dt`. */
export function createClock({ dt }: { readonly dt: number } = { dt: TICK_SECONDS }): Clock {
  checkTickLength(dt, LONGEST_TICK);
  return { rate: 1 / dt, blend: 0 };
}

/** How many ticks to run for a frame of `seconds`. Time past the cap is dropped. */
export function ticksDue(clock: Clock, seconds: number): number {
  checkFrame(seconds);
  const owed = clock.blend + Math.max(0, seconds) * clock.rate;
  const ticks = Math.floor(owed);
  clock.blend = owed - ticks;
  return Math.min(ticks, Math.ceil(LONGEST_FRAME * clock.rate));
}

export function checkFrame(seconds: number): void {
  if (!Number.isFinite(seconds)) throw new RangeError(`The frame lasted ${seconds} s. Give a finite time.`);
}
