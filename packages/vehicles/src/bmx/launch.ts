import type { World } from "bitecs";
import { setAirborne } from "../airborne.ts";
import { hypot } from "../maths.ts";
import type { BmxComponents, BmxEvent } from "./components.ts";
import { losesGround } from "./edits.ts";
import { type GroundPieces, slopeOn } from "./ground.ts";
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
  if (ground.setPieces) return ground.setPieces.launch(bikes, bike, dt, world);
  if (ground.endless && losesGround(bikes, bike, ground)) return startFlight(bikes, bike, world);
  return rollToLip(bikes, bike, ground, dt) ? takeOff(bikes, bike, ground, world) : undefined;
}

/** Moves a riding bike to the first lip or edge in this step, and returns whether there is one. */
export function rollToLip(bikes: BmxComponents, bike: number, line: GroundPieces, dt: number): boolean {
  bikes.Bmx.launchedAfter[bike] = 0;
  return (
    bikes.Airborne.on[bike] === 0 && mayMeetLip(bikes, bike, line, dt) && sweepToLip(bikes, bike, line, dt)
  );
}

function sweepToLip(bikes: BmxComponents, bike: number, line: GroundPieces, dt: number): boolean {
  const { Bmx } = bikes;
  const isRiding = Bmx.downFor[bike] + Bmx.stranded[bike] + Bmx.loopRadius[bike] === 0;
  return isRiding && rollBmx(bikes, bike, line, dt, true) === "lip";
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
  return fastest * fastest * -ground.bend[piece] > gravity || ground.sections?.kind[piece] !== undefined;
}

export function takeOff(bikes: BmxComponents, bike: number, line: GroundPieces, world?: World): BmxEvent {
  const { Transform, Bmx } = bikes;
  const slope = slopeOn(line, Bmx.piece[bike], Transform.x[bike]);
  Bmx.vx[bike] = Bmx.speed[bike] / hypot(1, slope);
  Bmx.vy[bike] = Bmx.vx[bike] * slope;
  return startFlight(bikes, bike, world);
}

/** The bike's velocity is already set. */
export function startFlight(
  { Transform, Airborne, Bmx }: BmxComponents,
  bike: number,
  world?: World,
): BmxEvent {
  Bmx.spin[bike] = Bmx.pushFor[bike] = Bmx.grabbed[bike] = Bmx.rings[bike] = 0;
  setAirborne(Airborne, bike, true, world);
  return { type: "launch", entity: bike, x: Transform.x[bike], speed: Bmx.speed[bike] };
}
