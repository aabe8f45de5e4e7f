// Trades pixels and quality for frames on a slow machine, and takes them back wherever they turn out to cost nothing.
import { clamp } from "hangtime/vehicles";

export interface DynamicResolution {
  /** The canvas pixels to a CSS pixel that a moving picture should have, on a screen of this pixel ratio. */
  resolution(ratio: number): number;
  /** How many levels of quality it should give up. */
  levelsDown(ratio: number): number;
  /** Notes how long a frame took (s). A still picture has all its pixels, so it counts only if it crawls. */
  note(seconds: number, ratio: number, isStill?: boolean): void;
}

/** Each step down leaves this share of the pixels on each axis, but never fewer than `COARSEST` to a CSS pixel. */
const STEP = 0.8;
const COARSEST = 0.5;
/** A longer frame is slow (s). It takes a much longer one to justify less than one pixel to a CSS pixel. */
const SLOW = 1 / 50;
const VERY_SLOW = 1 / 28;
/** One frame this long pauses the game, and two in a row of the other are no way to play. Neither waits for a batch (s). */
const CRAWL = { once: 1, twice: 0.15 };
/** A pace within this factor of another is as good. */
const AS_GOOD = 1.1;
/** Frames are judged in batches of at least this long (s), and this many. */
const BATCH = { seconds: 0.5, frames: 6 };
/** The wait before trying a sharper picture (s). It doubles with each try that fails. */
const PATIENCE = { first: 2, most: 32 };

/** Pixels go first, as far as one to a CSS pixel. Then go the `levels` of quality that may be given up, and then more pixels. */
export function createDynamicResolution(levels = 0): DynamicResolution {
  const batch = { seconds: 0, frames: 0, longest: 0 };
  let steps = 0;
  let patience = PATIENCE.first;
  let waited = 0;
  /** While sharper pictures are being tried: the pace before the first of them. */
  let paceToMatch: number | undefined;
  /** A slow pace that fewer pixels did not mend, such as a 30 Hz display's. */
  let excused = 0;
  let previous = 0;

  const spareSteps = (ratio: number): number => Math.max(0, Math.floor(Math.log(ratio) / -Math.log(STEP)));
  const levelsDown = (ratio: number, at = steps): number => clamp(at - spareSteps(ratio), 0, levels);
  const resolution = (ratio: number, at = steps): number => ratio * STEP ** (at - levelsDown(ratio, at));

  function judge(pace: number, ratio: number): void {
    const coarser = resolution(ratio, steps + 1);
    const isSlow = pace > (coarser >= Math.min(1, ratio) ? SLOW : VERY_SLOW);
    // A display holds its pace. One that has quickened was the machine's doing after all.
    if (!isSlow || AS_GOOD * pace < excused) excused = 0;
    if (paceToMatch !== undefined) judgeTry(isSlow && pace > AS_GOOD * paceToMatch, paceToMatch);
    else if (isSlow && pace > AS_GOOD * excused && coarser >= COARSEST) coarsen();
    else if (steps > 0 && waited >= patience) {
      paceToMatch = pace;
      steps--;
    }
  }

  function judgeTry(failed: boolean, before: number): void {
    if (failed) {
      patience = Math.min(2 * patience, PATIENCE.most);
      coarsen();
      return;
    }
    excused = before;
    if (steps > 0) steps--;
    else [paceToMatch, patience] = [undefined, PATIENCE.first];
  }

  function coarsen(): void {
    steps++;
    waited = 0;
    paceToMatch = undefined;
  }

  function dropToLowest(ratio: number): void {
    if (paceToMatch !== undefined) patience = PATIENCE.most;
    while (levelsDown(ratio) < levels) coarsen();
    batch.seconds = batch.frames = batch.longest = 0;
  }

  return {
    resolution,
    levelsDown,
    note(seconds: number, ratio: number, isStill = false): void {
      const isCrawling = seconds > CRAWL.once || Math.min(seconds, previous) > CRAWL.twice;
      previous = seconds;
      if (isCrawling && levelsDown(ratio) < levels) {
        dropToLowest(ratio);
        return;
      }
      if (isStill) return;
      batch.seconds += seconds;
      batch.longest = Math.max(batch.longest, seconds);
      if (++batch.frames < BATCH.frames || batch.seconds - batch.longest < BATCH.seconds) return;
      waited += batch.seconds;
      // One hitch, such as the resize itself or a hidden tab, says nothing about the pace.
      judge((batch.seconds - batch.longest) / (batch.frames - 1), ratio);
      batch.seconds = batch.frames = batch.longest = 0;
    },
  };
}
