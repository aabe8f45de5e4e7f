import type { World } from "bitecs";
import { setAirborne } from "../airborne.ts";
import { atan, hypot, TAU, wrapAngle } from "../maths.ts";
import type { BmxComponents, BmxEvent, Hazard } from "./components.ts";
import { strand } from "./crash.ts";
import { flyUntil } from "./flight.ts";
import { pieceNear, slopeOn } from "./ground.ts";
import { lineUnder, type Terrain } from "./line.ts";
import { BMX_STATS } from "./stats.ts";
import { type Touchdown, touchdownOn } from "./touchdown.ts";
import { landTricks } from "./tricks.ts";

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

/** The verdict, by its own stats, if a bike came down now on ground at this angle. */
export function judgeBmx(
  { Transform, Bmx, BmxStats }: BmxComponents,
  bike: number,
  groundAngle: number,
): Verdict & { perfect: boolean; quality: number; hazard?: Hazard } {
  const isWall = groundAngle * Math.sign(Bmx.vx[bike]) > atan(BmxStats.wallGrade[bike]);
  const hazard = isWall ? "wall" : Bmx.grab[bike] > 0 ? "grab" : undefined;
  const tolerance = BmxStats.landingTolerance[bike];
  const { clean, turns, miss } = judgeLanding(Transform.pitch[bike], groundAngle, hazard ? -1 : tolerance);
  const perfect = clean && Math.abs(miss) <= BmxStats.perfectTolerance[bike];
  // It falls smoothly, and is level at both ends.
  const share = Math.abs(miss) / (tolerance || 1);
  return { clean, turns, miss, hazard, perfect, quality: clean ? 1 - share * share * (3 - 2 * share) : 0 };
}

/**
 * Looks along this step's flight. If it meets the ground, moves the bike to that exact point and judges
 * the landing. Otherwise leaves it where it is. Give `world` to keep the tag.
 */
export function landBmx(
  bikes: BmxComponents,
  bike: number,
  ground: Terrain,
  dt: number,
  world?: World,
): BmxEvent | undefined {
  bikes.Bmx.landedAfter[bike] = 0;
  return bikes.Airborne.on[bike] === 1 ? seekGround(bikes, bike, ground, dt, world) : undefined;
}

function seekGround(
  bikes: BmxComponents,
  bike: number,
  ground: Terrain,
  dt: number,
  world?: World,
): BmxEvent | undefined {
  const { Transform, Bmx } = bikes;
  Bmx.piece[bike] = pieceNear(ground, Transform.x[bike], Bmx.piece[bike] | 0);
  const touchdown = ground.setPieces
    ? ground.setPieces.touchdown(bikes, bike, dt)
    : touchdownOn(bikes, bike, ground, dt);
  return touchdown && touchDown(bikes, bike, ground, touchdown, world);
}

function touchDown(
  bikes: BmxComponents,
  bike: number,
  ground: Terrain,
  touchdown: Touchdown,
  world?: World,
): BmxEvent {
  const { Transform, Airborne, Bmx, BmxStats } = bikes;
  const { x, y, angle, piece, seconds } = touchdown;
  Bmx.landedAfter[bike] = Bmx.launchedAfter[bike] + seconds;
  flyUntil(bikes, bike, Bmx.landedAfter[bike]);
  const backward = Transform.pitch[bike] > angle;
  const { clean, turns, miss, perfect, quality, hazard } = judgeBmx(bikes, bike, angle);
  const whole = hypot(Bmx.vx[bike], Bmx.vy[bike]);

  Transform.x[bike] = x;
  Transform.y[bike] = y;
  setAirborne(Airborne, bike, false, world);
  Bmx.piece[bike] = piece;
  Bmx.onDeck[bike] = touchdown.onDeck ? 1 : 0;
  Bmx.spin[bike] = Bmx.grab[bike] = Bmx.reachedFor[bike] = 0;
  Bmx.speed[bike] = whole;
  if (touchdown.hazard) return strand(bikes, bike, touchdown.hazard);

  const slope = slopeOn(lineUnder(bikes, bike, ground), piece, x);
  const speed = (Bmx.vx[bike] + Bmx.vy[bike] * slope) / hypot(1, slope);
  // What is carried is part of what the ground would have taken, so no landing adds energy.
  const carried = speed + BmxStats.landingCarry[bike] * quality * (Math.sign(speed) * whole - speed);
  Transform.pitch[bike] = angle;
  if (!clean) {
    Bmx.speed[bike] = Bmx.pushFor[bike] = 0;
    Bmx.downFor[bike] = BmxStats.remountSeconds[bike];
    return { type: "crash", entity: bike, x, speed, miss, ...(hazard && { hazard }) };
  }
  const { worth, grabs, repeats } = landTricks(bikes, bike, backward ? turns : -turns);
  Bmx.speed[bike] = carried * (1 - BmxStats.landingLoss[bike] * (1 - quality));
  Bmx.pushFor[bike] = worth * BmxStats.pushSeconds[bike] * (perfect ? 1 : BmxStats.roughPush[bike]);
  Bmx.downFor[bike] = 0;
  return {
    type: "land",
    entity: bike,
    x,
    turns,
    backward: backward && turns > 0,
    miss,
    perfect,
    quality,
    seconds: Airborne.seconds[bike],
    grabs,
    rings: Bmx.rings[bike],
    repeats,
  };
}
