import type { BmxComponents } from "./components.ts";
import type { GroundPieces } from "./ground.ts";
import { rollBmx } from "./roll.ts";

export function isRiding({ Airborne, Bmx }: BmxComponents, bike: number): boolean {
  return Airborne.on[bike] === 0 && Bmx.downFor[bike] === 0;
}

/**
 * Rolls a grounded bike through the step, or through what a landing left of it.
 * A lip met just after a landing holds the bike until the next step launches it, and so is never skipped.
 */
export function rideBmx(bikes: BmxComponents, bike: number, ground: GroundPieces, dt: number): void {
  if (isRiding(bikes, bike)) rollBmx(bikes, bike, ground, dt, false);
}
