import { atan } from "../maths.ts";
import type { BmxComponents } from "./components.ts";
import { type GroundPieces, heightOn, slopeOn } from "./ground.ts";
import { beginRoll, type Roll, rollToLip } from "./roll.ts";

export function isRiding({ Airborne, Bmx }: BmxComponents, bike: number): boolean {
  return Airborne.on[bike] === 0 && Bmx.downFor[bike] === 0;
}

/**
 * Rolls a grounded bike through the step, or through what a landing left of it.
 * A lip met just after a landing holds the bike until the next step launches it, and so is never skipped.
 */
export function rideBmx(bikes: BmxComponents, bike: number, ground: GroundPieces, dt: number): void {
  if (!isRiding(bikes, bike)) return;
  const roll = beginRoll(bikes, bike, ground, dt - bikes.Bmx.landedAfter[bike]);
  rollToLip(roll, ground);
  endRoll(bikes, bike, ground, roll);
}

/** Moves the bike to where a roll got to. */
export function endRoll(
  { Transform, Bmx }: BmxComponents,
  bike: number,
  ground: GroundPieces,
  roll: Roll,
): void {
  Transform.x[bike] = roll.x;
  Transform.y[bike] = heightOn(ground, roll.piece, roll.x);
  Transform.pitch[bike] = atan(slopeOn(ground, roll.piece, roll.x));
  Bmx.speed[bike] = roll.speed;
  Bmx.piece[bike] = roll.piece;
}
