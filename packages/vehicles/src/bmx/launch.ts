import { hypot } from "../maths.ts";
import type { BmxComponents, BmxEvent } from "./components.ts";
import { type GroundPieces, slopeOn } from "./ground.ts";
import { endRoll, isRiding } from "./ride.ts";
import { beginRoll, rollToLip } from "./roll.ts";

/**
 * Looks along all the ground that this step will cover. If there is a lip that the bike cannot hold,
 * moves it to that exact point and takes off. Otherwise leaves it where it is.
 */
export function launchBmx(
  bikes: BmxComponents,
  bike: number,
  ground: GroundPieces,
  dt: number,
): BmxEvent | undefined {
  const { Airborne, Bmx } = bikes;
  Bmx.launchedAfter[bike] = 0;
  if (!isRiding(bikes, bike)) return undefined;
  const roll = beginRoll(bikes, bike, ground, dt);
  if (!rollToLip(roll, ground)) return undefined;

  endRoll(bikes, bike, ground, roll);
  const slope = slopeOn(ground, roll.piece, roll.x);
  Bmx.vx[bike] = roll.speed / hypot(1, slope);
  Bmx.vy[bike] = Bmx.vx[bike] * slope;
  Bmx.spin[bike] = 0;
  Bmx.pushFor[bike] = 0;
  Bmx.launchedAfter[bike] = dt - roll.secondsLeft;
  Airborne.on[bike] = 1;
  Airborne.seconds[bike] = 0;
  return { type: "launch", entity: bike, x: roll.x, speed: roll.speed };
}
