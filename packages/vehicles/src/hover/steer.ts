import { readSteer } from "../controls.ts";
import { wrapAngle } from "../maths.ts";
import { type HoverComponents, PRESS } from "./components.ts";
import { COUNTER_STEER, driftArcOf } from "./drift.ts";
import type { SoloSite } from "./site.ts";

/** The mass at which `turnTorque` is the yaw acceleration (kg). */
const REFERENCE_MASS = 150;

/** The rate of turn that full lock settles at (rad/s). */
export function fullLockYawRate({ BikeStats }: HoverComponents, bike: number): number {
  return (
    (BikeStats.turnTorque[bike] * REFERENCE_MASS) / (BikeStats.mass[bike] * BikeStats.angularDamping[bike])
  );
}

/** Yaw torque against angular damping. A drift keeps turning its own way, and steering only bends its arc. */
export function steerHover(site: SoloSite, bike: number, dt: number): void {
  const bikes = site.components;
  const { Transform, Controls, Hover, BikeStats } = bikes;
  const way = Hover.driftWay[bike];
  let lock = Hover.press[bike] > PRESS.drift ? 0 : readSteer(site, Controls.steer, bike);
  if (way !== 0) {
    const arc = driftArcOf(bikes, bike);
    const into = lock * way;
    lock = way * (arc + into * (into > 0 ? 1 - BikeStats.driftArc[bike] : arc * COUNTER_STEER));
  }
  const damping = BikeStats.angularDamping[bike] * dt;
  const rate = (Hover.yawRate[bike] + lock * fullLockYawRate(bikes, bike) * damping) / (1 + damping);
  Hover.yawRate[bike] = rate;
  Transform.heading[bike] = wrapAngle(Transform.heading[bike] + rate * dt);
}
