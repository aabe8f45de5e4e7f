import type { World } from "bitecs";
import type { BmxComponents, BmxEvent } from "./components.ts";
import type { GroundPieces } from "./ground.ts";
import { lineUnder, type Terrain } from "./line.ts";
import { rollBmx, type Stop } from "./roll.ts";
import { slideDownWall } from "./wall.ts";

export function isRiding({ Airborne, Bmx }: BmxComponents, bike: number): boolean {
  return Airborne.on[bike] === 0 && Bmx.downFor[bike] + Bmx.loopRadius[bike] + Bmx.stranded[bike] === 0;
}

/**
 * Rolls a grounded bike through the step, or through what a landing left of it. Returns the crash, if it meets a wall.
 * A lip met just after a landing holds the bike until the next step launches it, and so is never skipped.
 */
export function rideBmx(
  bikes: BmxComponents,
  bike: number,
  ground: Terrain,
  dt: number,
  world?: World,
): BmxEvent | undefined {
  const { Airborne, Bmx } = bikes;
  if (Airborne.on[bike] + Bmx.stranded[bike] > 0) return undefined;
  if (Bmx.loopRadius[bike] > 0) return ground.setPieces?.rideLoop(bikes, bike, dt, world);
  const line = lineUnder(bikes, bike, ground);
  const stop = Bmx.downFor[bike] === 0 ? rollBmx(bikes, bike, line, dt, false) : "blocked";
  return stop === "nothing" || stop === "lip" ? undefined : halt(bikes, bike, line, dt, stop);
}

/** Only arriving at a wall is a crash, so a rider who remounts at its foot stays up. */
function halt(
  bikes: BmxComponents,
  bike: number,
  ground: GroundPieces,
  dt: number,
  stop: Stop,
): BmxEvent | undefined {
  const { Transform, Bmx, BmxStats } = bikes;
  const speed = Bmx.speed[bike];
  Bmx.speed[bike] = 0;
  slideDownWall(bikes, bike, ground, dt);
  if (stop === "blocked") return undefined;
  Bmx.pushFor[bike] = 0;
  Bmx.downFor[bike] = BmxStats.remountSeconds[bike];
  return { type: "crash", entity: bike, x: Transform.x[bike], speed, miss: 0, hazard: "wall" };
}
