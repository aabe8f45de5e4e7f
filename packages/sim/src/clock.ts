export const TICKS_PER_SECOND = 120;
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;

/** The most that one frame may catch up, so that a slow machine slows down and does not spiral. */
export const MAX_TICKS_PER_FRAME = 30;

/** Turns frames of any length into whole ticks. */
export interface Clock {
  /** Time owed to the simulation, as a share of a tick: how far to blend toward the latest tick. */
  blend: number;
}

export function createClock(): Clock {
  return { blend: 0 };
}

/** How many ticks to run for a frame of `seconds`. Time past the cap is dropped. */
export function ticksDue(clock: Clock, seconds: number): number {
  if (!Number.isFinite(seconds)) throw new RangeError(`The frame lasted ${seconds} s. Give a finite time.`);
  const owed = clock.blend + Math.max(0, seconds) * TICKS_PER_SECOND;
  const ticks = Math.floor(owed);
  clock.blend = owed - ticks;
  return Math.min(ticks, MAX_TICKS_PER_FRAME);
}
