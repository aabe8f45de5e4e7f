import type { BmxComponents } from "./components.ts";

/** Flies an airborne bike through the step, or through what its take-off left of it. */
export function flyBmx(bikes: BmxComponents, bike: number, dt: number): void {
  if (bikes.Airborne.on[bike] === 1) flyUntil(bikes, bike, dt);
}

/**
 * Follows the exact parabola until `time` into the step. Euler steps would put a bike that only just took off
 * under the ground.
 */
export function flyUntil(
  { Transform, Airborne, Bmx, BmxStats }: BmxComponents,
  bike: number,
  time: number,
): void {
  const seconds = time - Bmx.launchedAfter[bike];
  const speedLost = BmxStats.gravity[bike] * seconds;
  Transform.x[bike] += Bmx.vx[bike] * seconds;
  Transform.y[bike] += (Bmx.vy[bike] - 0.5 * speedLost) * seconds;
  Transform.pitch[bike] += Bmx.spin[bike] * seconds;
  Bmx.vy[bike] -= speedLost;
  Airborne.seconds[bike] += seconds;
}

/** The y of a bike's parabola, this many seconds on. */
export function heightAfter(
  { Transform, Bmx, BmxStats }: BmxComponents,
  bike: number,
  seconds: number,
): number {
  return Transform.y[bike] + (Bmx.vy[bike] - 0.5 * BmxStats.gravity[bike] * seconds) * seconds;
}
