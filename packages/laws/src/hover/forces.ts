// What may change a hover bike's velocity over the x/z plane in one tick.
import { clamp, cos, lerp, type Material, sin } from "hangtime/vehicles";
import { mustFollow } from "../demands.ts";
import { assume } from "../law.ts";
import { mustBeNear } from "../measure.ts";
import type { Step } from "../rig.ts";
import { type Motion, speedAlong } from "./motion.ts";
import type { Stats } from "./subject.ts";

/** A shorter flight is a skip, which earns nothing and costs nothing (s). */
const SHORTEST_JUMP = 0.2;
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
  { accel, topSpeed, reverseCap, airDrive }: Stats,
  { held, from, to }: Step<Motion>,
  factor = 1,
): number {
  const cap = topSpeed * (held.throttle < 0 ? reverseCap : factor);
  return (
    held.throttle *
    accel *
    (from.isFlying ? airDrive : 1) *
    clamp(1 - (Math.sign(held.throttle) * speedAlong(from, to.heading)) / cap, 0, 1)
  );
}

export function forwardDrag({ drag, coastDrag }: Stats, throttle: number): number {
  return drag * lerp(coastDrag, 1, Math.abs(throttle));
}

/** Only `push` along the heading (m/s²) and the two drags act, less what a drift carries, and the bike moves by its velocity. */
export function mustBeDriven(
  stats: Stats,
  { tick, held, from, to }: Step<Motion>,
  push: number,
  dt: number,
  { grip: traction = 1, drag = 0 }: Material = {},
): void {
  const along = (heading: number): [number, number] => [speedAlong(from, heading), speedAlong(to, heading)];
  const [[before, after], [slide, slid]] = [along(to.heading), along(to.heading + Math.PI / 2)];
  const carried = to.isDrifting && after > 0 ? stats.driftCarry * (slide * slide - slid * slid) : 0;
  mustFollow(tick, "the forward speed", [before, carried ? Math.sqrt(after * after - carried) : after], {
    push,
    rate: forwardDrag(stats, held.throttle) * (from.isFlying ? stats.airDrive : 1) + drag,
    dt,
  });
  const grip = Math.min(held.drift ? stats.driftGrip : 1, from.isFlying ? stats.airGrip : 1);
  mustFollow(tick, "the sideways speed", [slide, slid], {
    rate: stats.lateralDrag * grip * traction + drag,
    dt,
  });
  mustBeNear(tick, "x", to.x, from.x + to.vx * dt);
  mustBeNear(tick, "z", to.z, from.z + to.vz * dt);
}

/** What a landing earns and costs, by how far its nose is from the surface's (rad). */
export function landingIn(
  { landingWindow, landingFill, landingLoss, fillSeconds }: Stats,
  miss: number,
  seconds: number,
): Record<"quality" | "fill" | "kept", number> {
  assume(Math.abs(seconds - SHORTEST_JUMP) > 1e-9, "the flight was just as long as a skip");
  if (seconds < SHORTEST_JUMP) return { quality: 0, fill: 0, kept: 1 };
  const [weight, windows] = [Math.min(1, seconds / fillSeconds), Math.abs(miss) / landingWindow];
  const quality = clamp((1 - windows) / 0.7, 0, 1);
  return {
    quality,
    fill: weight * weight * quality * landingFill,
    kept: 1 - weight * landingLoss * clamp(windows - 1, 0, 1),
  };
}

/** The last tick of a flight with the throttle shut. Its landing keeps a share of the speed, and then adds `push` (m/s). */
export function mustComeDown(stats: Stats, step: Step<Motion>, kept: number, push: number, dt: number): void {
  const { to } = step;
  const [vx, vz] = [to.vx - push * sin(to.heading), to.vz - push * cos(to.heading)];
  if (kept > 0) mustBeDriven(stats, { ...step, to: { ...to, vx: vx / kept, vz: vz / kept } }, 0, dt);
}
