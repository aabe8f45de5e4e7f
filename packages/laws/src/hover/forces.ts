// What may change a hover bike's velocity over the x/z plane in one tick.
import { clamp, lerp, type Material } from "hangtime/vehicles";
import { mustFollow } from "../demands.ts";
import { mustBeNear } from "../measure.ts";
import type { Step } from "../rig.ts";
import { type Motion, speedAlong } from "./motion.ts";
import type { Stats } from "./subject.ts";

/** tan 28°. */
const STEEP_DESCENT = 0.5317;

/** A tuck's factor on the cap: best at the sweet spot, and worse than none at full lean. */
export function tuckFactor({ tuckGain }: Stats, lean: number, slope = 0): number {
  const spot = lerp(0.8, 0.4, clamp(-slope / STEEP_DESCENT, 0, 1));
  const past = (lean - spot) / (1 - spot);
  return 1 + tuckGain * (past > 0 ? 1 - 1.5 * past * past : Math.max(0, lean) / spot);
}

/** `factor` is all that multiplies the forward cap. */
export function thrustIn(
  { accel, topSpeed, reverseCap }: Stats,
  { held, from, to }: Step<Motion>,
  factor = 1,
): number {
  const cap = topSpeed * (held.throttle < 0 ? reverseCap : factor);
  return (
    held.throttle * accel * clamp(1 - (Math.sign(held.throttle) * speedAlong(from, to.heading)) / cap, 0, 1)
  );
}

export function forwardDrag({ drag, coastDrag }: Stats, throttle: number): number {
  return drag * lerp(coastDrag, 1, Math.abs(throttle));
}

/** Only `push` along the heading (m/s²) and the two drags act, and the bike moves by its velocity. */
export function mustBeDriven(
  stats: Stats,
  { tick, held, from, to }: Step<Motion>,
  push: number,
  dt: number,
  { grip: traction = 1, drag = 0 }: Material = {},
): void {
  const along = (heading: number): [number, number] => [speedAlong(from, heading), speedAlong(to, heading)];
  mustFollow(tick, "the forward speed", along(to.heading), {
    push,
    rate: forwardDrag(stats, held.throttle) + drag,
    dt,
  });
  const grip = Math.min(held.drift ? stats.driftGrip : 1, from.isFlying ? stats.airGrip : 1);
  mustFollow(tick, "the sideways speed", along(to.heading + Math.PI / 2), {
    rate: stats.lateralDrag * grip * traction + drag,
    dt,
  });
  mustBeNear(tick, "x", to.x, from.x + to.vx * dt);
  mustBeNear(tick, "z", to.z, from.z + to.vz * dt);
}
