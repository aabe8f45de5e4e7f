// What a pilot does on the water of the air tune: it times its start, leans down faces, and pumps them.
import type { Line } from "../line.ts";
import type { HoverRun } from "../run.ts";
import { type Held, type HoverStyle, wander } from "../style.ts";

/** It presses for its start this far into the window. */
const START_AT = 0.35;
/** It reads the water between these two times ahead (s). The sloppiest rider is this much early or late. */
const AHEAD = { from: 0.06, to: 0.16, slip: 0.12 };
/** It pumps a face that lifts this fast (m/s), once that is about to ease, unless a bend this sharp is near (rad). */
const LEAST_FACE = 5;
const TOO_BENT = 0.5;
/** It leans down a slope of this rise over run. */
const LEAST_FALL = 0.03;

export function workWaves(run: HoverRun, bike: number, line: Line, style: HoverStyle, held: Held): void {
  const { Airborne, Hover, BikeStats } = run.stores;
  held.lean = 0;
  if (Hover.startFor[bike] > 0)
    held.boost = style.starts && Hover.startFor[bike] < (1 - START_AT) * BikeStats.startWindow[bike];
  if (Airborne.on[bike] === 1) return;
  const slip = AHEAD.slip * wander(run, bike, style, 1.9);
  if (style.surfs && slopeAhead(run, bike, AHEAD.to + slip) < -LEAST_FALL) held.lean = 1;
  const face = Hover.face[bike];
  if (
    !style.pumps ||
    face < LEAST_FACE ||
    Hover.vy[bike] < face / 2 ||
    Hover.pumpRest[bike] > 0 ||
    Math.abs(line.turnInFlight) > TOO_BENT
  )
    return;
  const rise = heightAhead(run, bike, AHEAD.to + slip, 0) - heightAhead(run, bike, AHEAD.from + slip, 0);
  if (rise < 0.9 * face * (AHEAD.to - AHEAD.from)) held.lean = -1;
}

/** The surface where and when a bike will be in `seconds` if it holds its course, and `beyond` that (m). */
export function heightAhead(
  { stores, sea }: HoverRun,
  bike: number,
  seconds: number,
  beyond: number,
): number {
  const { Transform, Hover } = stores;
  return sea.heightAt(
    Transform.x[bike] + Hover.vx[bike] * seconds + Hover.forwardX[bike] * beyond,
    Transform.z[bike] + Hover.vz[bike] * seconds + Hover.forwardZ[bike] * beyond,
    sea.clock[0] + seconds,
  );
}

export function slopeAhead(run: HoverRun, bike: number, seconds: number): number {
  return heightAhead(run, bike, seconds, 0.5) - heightAhead(run, bike, seconds, -0.5);
}
