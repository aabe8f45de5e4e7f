import fc from "fast-check";
import type { HeldInput } from "hangtime/modes";
import type { BmxTuning, GroundPoint, SetPieceLayout } from "hangtime/vehicles";
import { anyMagnitude, numberBetween } from "../arbitraries.ts";
import { LIP } from "./jump.ts";
import { type BmxRig, type BmxScenario, COASTING } from "./subject.ts";

/** How a bike comes to x = 0 on the level: its speed, negative going back, and how many ticks away it starts. */
export interface Approach {
  speed: number;
  ticksAway: number;
}

/** At any speed from `slowest` up, in either direction, and at any phase of the tick. */
export function approaches(slowest: number): fc.Arbitrary<Approach> {
  return fc
    .tuple(anyMagnitude(slowest, 1e6), fc.constantFrom(1, -1), numberBetween(0, 3))
    .map(([speed, way, ticksAway]) => ({ speed: speed * way, ticksAway }));
}

/** It starts behind all that the laws build, so that a fallen rider has somewhere to go back to. */
const FLAT: readonly GroundPoint[] = [
  [-1e7, 0],
  [0, 0],
];

export function startOf(rig: BmxRig, { speed, ticksAway }: Approach): { x: number; speed: number } {
  return { x: -ticksAway * speed * rig.dt + 0, speed };
}

/** A coast along level ground, for this long past x = 0. */
export function coast(rig: BmxRig, approach: Approach, seconds: number, layout: SetPieceLayout): BmxScenario {
  return rig.scenario(FLAT, startOf(rig, approach), [{ ticks: 4 + rig.ticksIn(seconds) }], COASTING, layout);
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
  stats?: BmxTuning,
): BmxScenario {
  const top = leapAt(rig, approach, 0).y;
  const [left, right] = approach.speed > 0 ? [top, 0] : [0, top];
  const ground = [[-1e7, left], ...cliff(0, top, 0, Math.sign(approach.speed)), [1e7, right]];
  return rig.scenario(ground, startOf(rig, approach), inputs, { ...COASTING, ...stats }, layout);
}
