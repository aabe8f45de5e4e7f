// The legs: holding the third control on the ground pumps, and letting it go at a lip pops.
import { approach, clamp, larger, smaller } from "../maths.ts";
import type { BmxComponents, BmxEvent } from "./components.ts";
import { curvatureOn, type GroundPieces, pieceNear } from "./ground.ts";

/** A shorter crouch has no spring in it (s). */
const LEAST_CROUCH = 0.08;

/**
 * Holding the button starts one stroke. The work that a stroke does is the extra load of a bend times the legs'
 * travel, so its gain is `pump` for each radian that the ground turns: nothing on a straight, and a loss over a crest.
 * Returns whether the stroke goes on.
 */
export function pump(bikes: BmxComponents, bike: number, line: GroundPieces, dt: number): boolean {
  const { Transform, Controls, Bmx, BmxStats } = bikes;
  const isRested = Bmx.restFor[bike] === 0;
  relax(bikes, bike, dt);
  if (!(Controls.hop[bike] > 0)) return false;
  if (Bmx.crouchedFor[bike] === 0) Bmx.strokeFor[bike] = isRested ? BmxStats.pumpSeconds[bike] : 0;
  const x = Transform.x[bike];
  const speed = Bmx.speed[bike];
  const radius = Bmx.loopRadius[bike];
  const curvature = radius > 0 ? -1 / radius : curvatureOn(line, pieceNear(line, x, Bmx.piece[bike] | 0), x);
  const seconds = smaller(dt, Bmx.strokeFor[bike]);
  const work = smaller(Math.abs(BmxStats.pump[bike] * speed * curvature), BmxStats.pumpLimit[bike]) * seconds;
  Bmx.speed[bike] =
    curvature < 0
      ? speed + Math.sign(speed) * work * headroom(BmxStats, bike, speed)
      : approach(speed, 0, work);
  Bmx.strokeFor[bike] -= seconds;
  Bmx.crouchedFor[bike] += dt;
  Bmx.restFor[bike] = BmxStats.pumpRest[bike];
  return Bmx.strokeFor[bike] > 0;
}

/** A pop is strongest when the button is let go at the very lip, and fades to nothing `popWindow` to either side. */
export function crouchInAir(bikes: BmxComponents, bike: number, dt: number): BmxEvent | undefined {
  const { Transform, Airborne, Bmx, BmxStats } = bikes;
  relax(bikes, bike, dt);
  if (Bmx.popFor[bike] === 0) return undefined;
  const window = BmxStats.popWindow[bike];
  const mistiming = (Airborne.seconds[bike] + Bmx.popFor[bike] - window) / window;
  const strength = 1 - mistiming * mistiming;
  Bmx.popFor[bike] = 0;
  if (strength <= 0 || BmxStats.pop[bike] === 0 || Bmx.loopRadius[bike] > 0) return undefined;
  Bmx.vy[bike] += BmxStats.pop[bike] * strength;
  return { type: "pop", entity: bike, x: Transform.x[bike], strength };
}

/** The share of a pump or a push that a bike at this speed gets. */
export function headroom(BmxStats: BmxComponents["BmxStats"], bike: number, speed: number): number {
  return clamp(2.5 * (1 - Math.abs(speed) / BmxStats.boostCap[bike]), 0, 1);
}

/** Runs the timers down and, if the button is up, stands the rider up and lets go of any grab. */
function relax({ Controls, Bmx, BmxStats }: BmxComponents, bike: number, dt: number): void {
  Bmx.restFor[bike] = larger(Bmx.restFor[bike] - dt, 0);
  Bmx.popFor[bike] = larger(Bmx.popFor[bike] - dt, 0);
  if (Controls.hop[bike] > 0) return;
  if (Bmx.crouchedFor[bike] >= LEAST_CROUCH) Bmx.popFor[bike] = BmxStats.popWindow[bike];
  Bmx.crouchedFor[bike] = Bmx.strokeFor[bike] = Bmx.reachedFor[bike] = Bmx.grab[bike] = 0;
}
