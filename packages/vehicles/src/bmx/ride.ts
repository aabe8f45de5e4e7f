import type { BmxComponents, BmxEvent } from "./components.ts";
import type { GroundPieces } from "./ground.ts";
import { rollBmx, type Stop } from "./roll.ts";
import { slideDownWall } from "./wall.ts";

export function isRiding({ Airborne, Bmx }: BmxComponents, bike: number): boolean {
  return Airborne.on[bike] === 0 && Bmx.downFor[bike] === 0;
}

/**
 * Rolls a grounded bike through the step, or through what a landing left of it. Returns the crash, if it meets a wall.
 * A lip met just after a landing holds the bike until the next step launches it, and so is never skipped.
 */
export function rideBmx(
  bikes: BmxComponents,
  bike: number,
  ground: GroundPieces,
  dt: number,
): BmxEvent | undefined {
  if (bikes.Airborne.on[bike] === 1) return undefined;
  const stop = bikes.Bmx.downFor[bike] === 0 ? rollBmx(bikes, bike, ground, dt, false) : "blocked";
  return stop === "nothing" || stop === "lip" ? undefined : halt(bikes, bike, ground, dt, stop);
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
  return { type: "crash", entity: bike, x: Transform.x[bike], speed, miss: 0, wall: true };
}
