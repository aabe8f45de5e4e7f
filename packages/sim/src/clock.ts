import { checkTickLength } from "./options.ts";

export const TICKS_PER_SECOND = 120;
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;

/** The most that one frame may catch up (s), so that a slow machine slows down and does not spiral. */
export const LONGEST_FRAME = 0.25;

/** A longer tick is a rate or milliseconds, and the game would only stand still (s). */
const LONGEST_TICK = 5;

/**
 * Frames in milliseconds fall in this range. A hidden tab's timers fall outside it, at a second and at a minute, and no
 * machine that is being played on has this many such frames in a row.
 */
const MILLISECONDS = { least: 4, most: 55, frames: 60 };

/** Turns frames of any length into whole ticks. */
export interface Clock {
  /** Ticks a second. */
  readonly rate: number;
  /** Time owed to the simulation, as a share of a tick: how far to blend toward the latest tick. */
  blend: number;
  /** Working space: the last frame's length (s), and how many in a row have not looked like seconds. */
  lastFrame: number;
  oddFrames: number;
}

/** A clock for a simulation, or for anything else that has a `dt`. */
export function createClock({ dt }: { readonly dt: number } = { dt: TICK_SECONDS }): Clock {
  checkTickLength(dt, LONGEST_TICK);
  return { rate: 1 / dt, blend: 0, lastFrame: 0, oddFrames: 0 };
}

/** How many ticks to run for a frame of `seconds`. Time past the cap is dropped. */
export function ticksDue(clock: Clock, seconds: number): number {
  noteFrame(clock, seconds);
  return takeTicks(clock, seconds);
}

/** As `ticksDue`, for a frame that has been noted. */
export function takeTicks(clock: Clock, seconds: number): number {
  const owed = clock.blend + Math.max(0, seconds) * clock.rate;
  const ticks = Math.floor(owed);
  clock.blend = owed - ticks;
  return Math.min(ticks, Math.ceil(LONGEST_FRAME * clock.rate));
}

/** Throws if frame after frame is in milliseconds, or is a timestamp. Returns as much of it as may be caught up. */
export function noteFrame(clock: Clock, seconds: number): number {
  checkFrame(seconds);
  const isLong = seconds >= MILLISECONDS.least && seconds * clock.rate > 2;
  const isOdd = isLong && (seconds < MILLISECONDS.most || seconds > clock.lastFrame);
  clock.oddFrames = isOdd ? clock.oddFrames + 1 : 0;
  clock.lastFrame = seconds;
  if (clock.oddFrames >= MILLISECONDS.frames)
    throw new RangeError(
      `Frame after frame has lasted about ${seconds} s. Give seconds since the last, as in (now - before) / 1000.`,
    );
  return Math.min(Math.max(seconds, 0), LONGEST_FRAME);
}

export function checkFrame(seconds: number): void {
  if (!Number.isFinite(seconds)) throw new RangeError(`The frame lasted ${seconds} s. Give a finite time.`);
}
