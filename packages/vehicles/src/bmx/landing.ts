import type { World } from "bitecs";
import { setAirborne } from "../airborne.ts";
import { atan, hypot, TAU, wrapAngle } from "../maths.ts";
import type { BmxComponents, BmxEvent } from "./components.ts";
import { flyUntil } from "./flight.ts";
import { type GroundPieces, pieceNear, slopeOn } from "./ground.ts";
import { BMX_STATS } from "./stats.ts";
import { type Touchdown, touchdownWithin } from "./touchdown.ts";

export interface Verdict {
  /** Whether the rider rides away. */
  clean: boolean;
  /** Whole turns, either way round. A crash has none. */
  turns: number;
  /** The bike's angle less the ground's, in [-π, π): positive is nose high (rad). */
  miss: number;
}

/**
 * Judges a touchdown from the bike's unwrapped angle. Turns are counted against the ground and not from
 * the take-off, because a clean backflip from an up-slope to a down-slope is less than a full circle.
 */
export function judgeLanding(
  bikeAngle: number,
  groundAngle: number,
  tolerance: number = BMX_STATS.landingTolerance.default,
): Verdict {
  const difference = bikeAngle - groundAngle;
  const miss = wrapAngle(difference);
  const clean = Math.abs(miss) <= tolerance;
  return { clean, turns: clean ? Math.round(Math.abs(difference) / TAU) : 0, miss };
}

/** The verdict, by its own stats, if a bike came down now on ground at this angle. A wall is always a crash. */
export function judgeBmx(
  { Transform, Bmx, BmxStats }: BmxComponents,
  bike: number,
  groundAngle: number,
): Verdict & { perfect: boolean; wall: boolean } {
  const wall = groundAngle * Math.sign(Bmx.vx[bike]) > atan(BmxStats.wallGrade[bike]);
  const tolerance = wall ? -Infinity : BmxStats.landingTolerance[bike];
  const { clean, turns, miss } = judgeLanding(Transform.pitch[bike], groundAngle, tolerance);
  return { clean, turns, miss, wall, perfect: clean && Math.abs(miss) <= BmxStats.perfectTolerance[bike] };
}

/**
 * Looks along this step's flight. If it meets the ground, moves the bike to that exact point and judges
 * the landing. Otherwise leaves it where it is. Give `world` to keep the tag.
 */
export function landBmx(
  bikes: BmxComponents,
  bike: number,
  ground: GroundPieces,
  dt: number,
  world?: World,
): BmxEvent | undefined {
  bikes.Bmx.landedAfter[bike] = 0;
  return bikes.Airborne.on[bike] === 1 ? seekGround(bikes, bike, ground, dt, world) : undefined;
}

function seekGround(
  bikes: BmxComponents,
  bike: number,
  ground: GroundPieces,
  dt: number,
  world?: World,
): BmxEvent | undefined {
  const { Transform, Bmx } = bikes;
  Bmx.piece[bike] = pieceNear(ground, Transform.x[bike], Bmx.piece[bike] | 0);
  const touchdown = touchdownWithin(bikes, bike, ground, dt);
  return touchdown && touchDown(bikes, bike, ground, touchdown, world);
}

function touchDown(
  bikes: BmxComponents,
  bike: number,
  ground: GroundPieces,
  touchdown: Touchdown,
  world?: World,
): BmxEvent {
  const { Transform, Airborne, Bmx, BmxStats } = bikes;
  const { x, y, angle, piece, seconds } = touchdown;
  Bmx.landedAfter[bike] = Bmx.launchedAfter[bike] + seconds;
  flyUntil(bikes, bike, Bmx.landedAfter[bike]);
  const backward = Transform.pitch[bike] > angle;
  const { clean, turns, miss, perfect, wall } = judgeBmx(bikes, bike, angle);
  const slope = slopeOn(ground, piece, x);
  const speed = (Bmx.vx[bike] + Bmx.vy[bike] * slope) / hypot(1, slope);

  Transform.x[bike] = x;
  Transform.y[bike] = y;
  Transform.pitch[bike] = angle;
  setAirborne(Airborne, bike, false, world);
  Bmx.piece[bike] = piece;
  Bmx.spin[bike] = 0;
  Bmx.speed[bike] = clean ? speed : 0;
  Bmx.pushFor[bike] = turns * BmxStats.pushSeconds[bike] * (perfect ? 1 : BmxStats.roughPush[bike]);
  Bmx.downFor[bike] = clean ? 0 : BmxStats.remountSeconds[bike];
  return clean
    ? { type: "land", entity: bike, x, turns, backward: backward && turns > 0, miss, perfect }
    : { type: "crash", entity: bike, x, speed, miss, ...(wall && { wall }) };
}
