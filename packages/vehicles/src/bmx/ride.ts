import type { World } from "bitecs";
import type { BmxComponents, BmxEvent } from "./components.ts";
import { crash } from "./crash.ts";
import type { GroundPieces } from "./ground.ts";
import { rollBmx, type Stop } from "./roll.ts";
import { slideDownWall } from "./wall.ts";

/**
 * Rolls a grounded bike through the step, or through what a landing left of it. Returns the crash, if it meets a wall,
 * or how it left a loop. A lip met just after a landing holds the bike until the next step launches it, and so is
 * never skipped. Give `world` to keep the tag.
 */
export function rideBmx(
  bikes: BmxComponents,
  bike: number,
  ground: GroundPieces,
  dt: number,
  world?: World,
): BmxEvent | undefined {
  if (bikes.Airborne.on[bike] === 1 || bikes.Bmx.stranded[bike] === 1) return undefined;
  return ground.setPieces
    ? ground.setPieces.ride(bikes, bike, dt, world)
    : rideAlong(bikes, bike, ground, dt);
}

export function rideAlong(
  bikes: BmxComponents,
  bike: number,
  line: GroundPieces,
  dt: number,
): BmxEvent | undefined {
  const stop = bikes.Bmx.downFor[bike] === 0 ? rollBmx(bikes, bike, line, dt, false) : "blocked";
  return stop === "nothing" || stop === "lip" ? undefined : halt(bikes, bike, line, dt, stop);
}

/** Only arriving at a wall is a crash, so a rider who remounts at its foot stays up. */
function halt(
  bikes: BmxComponents,
  bike: number,
  line: GroundPieces,
  dt: number,
  stop: Stop,
): BmxEvent | undefined {
  const speed = bikes.Bmx.speed[bike];
  bikes.Bmx.speed[bike] = 0;
  slideDownWall(bikes, bike, line, dt);
  return stop === "wall" ? crash(bikes, bike, speed, 0, "wall") : undefined;
}
