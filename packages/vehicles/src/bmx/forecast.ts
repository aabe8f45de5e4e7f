import type { BmxComponents } from "./components.ts";
import type { GroundPieces } from "./ground.ts";
import { predictTouchdown, type Touchdown } from "./touchdown.ts";

/** A place (units) and a velocity (units/s). */
export interface TakeOff {
  x: number;
  y: number;
  vx: number;
  vy: number;
}

/** Where a bike would come down from any take-off. It borrows the bike's columns, and leaves them as they were. */
export function forecastFlight(
  bikes: BmxComponents,
  bike: number,
  ground: GroundPieces,
  from: TakeOff,
  dt?: number,
): Touchdown {
  const { Transform, Bmx } = bikes;
  const columns = [Transform.x, Transform.y, Bmx.vx, Bmx.vy, Bmx.loopRadius];
  const was = columns.map((column) => column[bike]);
  for (const [i, value] of [from.x, from.y, from.vx, from.vy, 0].entries()) columns[i][bike] = value;
  try {
    return predictTouchdown(bikes, bike, ground, dt);
  } finally {
    for (const [i, value] of was.entries()) columns[i][bike] = value;
  }
}
