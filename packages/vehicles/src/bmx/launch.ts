import type { World } from "bitecs";
import { setAirborne } from "../airborne.ts";
import { hypot } from "../maths.ts";
import type { BmxComponents, BmxEvent } from "./components.ts";
import { type GroundPieces, slopeOn } from "./ground.ts";
import { isRiding } from "./ride.ts";
import { rollBmx } from "./roll.ts";

/**
 * Looks along all the ground that this step will cover. If there is a lip that the bike cannot hold,
 * moves it to that exact point and takes off. Otherwise leaves it where it is. Give `world` to keep the tag.
 */
export function launchBmx(
  bikes: BmxComponents,
  bike: number,
  ground: GroundPieces,
  dt: number,
  world?: World,
): BmxEvent | undefined {
  bikes.Bmx.launchedAfter[bike] = 0;
  if (!isRiding(bikes, bike) || !mayMeetLip(bikes, bike, ground, dt)) return undefined;
  return rollBmx(bikes, bike, ground, dt, true) === "lip" ? takeOff(bikes, bike, ground, world) : undefined;
}

/** Most steps begin and end on one piece of ground that would hold the bike even if it were level, and those need no sweep. */
function mayMeetLip(
  { Transform, Bmx, BmxStats }: BmxComponents,
  bike: number,
  ground: GroundPieces,
  dt: number,
): boolean {
  const x = Transform.x[bike];
  const piece = Bmx.piece[bike] | 0;
  const gravity = BmxStats.gravity[bike];
  const fastest = Math.abs(Bmx.speed[bike]) + BmxStats.minSpeed[bike] + gravity * dt;
  if (!(ground.edges[piece] < x - fastest * dt && x + fastest * dt < ground.edges[piece + 1])) return true;
  return fastest * fastest * -ground.bend[piece] > gravity;
}

function takeOff(
  { Transform, Airborne, Bmx }: BmxComponents,
  bike: number,
  ground: GroundPieces,
  world?: World,
): BmxEvent {
  const x = Transform.x[bike];
  const speed = Bmx.speed[bike];
  const slope = slopeOn(ground, Bmx.piece[bike], x);
  Bmx.vx[bike] = speed / hypot(1, slope);
  Bmx.vy[bike] = Bmx.vx[bike] * slope;
  Bmx.spin[bike] = 0;
  Bmx.pushFor[bike] = 0;
  setAirborne(Airborne, bike, true, world);
  return { type: "launch", entity: bike, x, speed };
}
