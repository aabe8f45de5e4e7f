import fc from "fast-check";
import type { HeldInput } from "hangtime/modes";
import { cos, type GroundPoint, type SetPieceLayout, sin, TAU } from "hangtime/vehicles";
import { anyMagnitude, numberBetween } from "../arbitraries.ts";
import { LIP } from "./jump.ts";
import { type BmxRig, type BmxScenario, FLAT, floored } from "./subject.ts";

/** How a bike comes to x = 0 on the level: its speed there, negative going back, and how many ticks away it starts. */
export interface Approach {
  speed: number;
  ticksAway: number;
}

/** A share of a tick. It is never a whole one, at which rounding would decide which tick a thing falls in. */
export const phases: fc.Arbitrary<number> = numberBetween(0.001, 0.999);

/** At any speed from `slowest` up, at any phase of the tick, and in either direction if the tune can roll back. */
export function approaches(rig: BmxRig, slowest: number): fc.Arbitrary<Approach> {
  const ways = rig.stats.minSpeed > 0 ? fc.constant(1) : fc.constantFrom(1, -1);
  return fc
    .tuple(anyMagnitude(slowest, 5e5), ways, fc.nat(2), phases)
    .map(([speed, way, ticks, phase]) => ({ speed: floored(rig, speed * way), ticksAway: ticks + phase }));
}

/** The start that makes an approach, allowing for the drag on the way. */
export function startOf({ kept, dt }: BmxRig, approach: Approach): { x: number; speed: number } {
  let { speed } = approach;
  let x = 0 - (approach.ticksAway % 1) * speed * dt;
  for (let left = approach.ticksAway; left >= 1; left--) {
    speed /= kept;
    x -= speed * dt;
  }
  return { x, speed: speed / kept };
}

/** A coast along level ground, for this long past x = 0. */
export function coast(rig: BmxRig, approach: Approach, seconds: number, layout: SetPieceLayout): BmxScenario {
  return rig.scenario(FLAT, startOf(rig, approach), [{ ticks: 4 + rig.ticksIn(seconds) }], layout);
}

/** The stretch from `near` to `far` along the way that a bike is going, as `[from, to]`. */
export function spanAlong({ speed }: Approach, near: number, far: number): number[] {
  return speed > 0 ? [near, far] : [0 - far, 0 - near];
}

/** A fall from a level cliff top at x = 0 to level ground at y = 0, which takes this long (s). */
export const LEAP_SECONDS = 2;

/** The width of a cliff's face (units). */
const FACE = 0.01;

/** The points of a cliff whose lip is at x, for a bike that is going `way`. */
export function cliff(x: number, top: number, foot: number, way = 1): GroundPoint[] {
  const points = [
    [x + way * LIP, top, 0],
    [x + way * FACE, foot, 0],
  ];
  return way > 0 ? points : points.reverse();
}

/** Where a leap has got to. */
export function leapAt(rig: BmxRig, { speed }: Approach, seconds: number): { x: number; y: number } {
  return {
    x: speed * seconds,
    y: 0.5 * rig.stats.gravity * (LEAP_SECONDS - seconds) * (LEAP_SECONDS + seconds),
  };
}

/** A leap with nothing held, unless `inputs` say otherwise. */
export function leap(
  rig: BmxRig,
  approach: Approach,
  layout?: SetPieceLayout,
  inputs: readonly HeldInput[] = [{ ticks: 5 + rig.ticksIn(LEAP_SECONDS) }],
): BmxScenario {
  const top = leapAt(rig, approach, 0).y;
  const [left, right] = approach.speed > 0 ? [top, 0] : [0, top];
  const ground = [[-1e7, left], ...cliff(0, top, 0, Math.sign(approach.speed)), [1e7, right]];
  return rig.scenario(ground, startOf(rig, approach), inputs, layout);
}

/** A leap from the very lip, at a speed that suits the tune's gravity. */
export function fromTheLip(rig: BmxRig): Approach {
  return { speed: floored(rig, 0.3 * rig.stats.gravity), ticksAway: 0 };
}

/** The steepest slope that such a leap can come down on (rad). */
export const STEEPEST_LANDING = 1.2;

/** The same leap, which ends at the same point, but on ground at this angle. */
export function leapOnto(rig: BmxRig, angle: number, inputs: readonly HeldInput[]): BmxScenario {
  const approach = fromTheLip(rig);
  const [grade, top, end] = [
    sin(angle) / cos(angle),
    leapAt(rig, approach, 0).y,
    leapAt(rig, approach, LEAP_SECONDS).x,
  ];
  const near = Math.min(end, top) / 4;
  const ground = [[-1e7, top], ...cliff(0, top, -grade * near), [end - near, -grade * near, 0], [end, 0]];
  return rig.scenario(ground, startOf(rig, approach), [{ ticks: 1 }, ...inputs]);
}

/** The hold that turns a flying bike by about this many turns, and then stops it. Positive is backward. */
export function turning({ stats: { topSpin, spinUp, spinDown }, dt }: BmxRig, turns: number): HeldInput {
  const seconds = (TAU * Math.abs(turns)) / topSpin + (topSpin / spinUp - topSpin / spinDown) / 2;
  const fits = turns !== 0 && seconds > 0 && seconds + topSpin / spinDown < LEAP_SECONDS - 0.1;
  return { ticks: fits ? Math.round(seconds / dt) : 0, throttle: -Math.sign(turns) };
}
