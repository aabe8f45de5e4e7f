import { readAxis } from "../controls.ts";
import { clamp } from "../maths.ts";
import { BOW, PORT, STARBOARD, STERN } from "./components.ts";
import type { SoloSite } from "./site.ts";

/** How fast a tumble dies away in the air (1/s). It leaves the hull where it stops: nothing levels it. */
const AIR_TILT_DAMPING = 7;
/** Reads the spring a hair late (1/s). It costs a little more than a probe's cut-off can add within a step. */
const LATENESS = 1;
/** The steepest that the hull gets, as rise over run. */
const STEEPEST_TILT = 2;

/**
 * Each probe pushes with g + hoverSpring · (hoverHeight − clearance) − hoverDamp · rate, never below 0.
 * The spring and damper are solved for the middle of the step. Taken at its start they would feed an undamped
 * bounce, and blow up a stiff tune at 30 Hz.
 *
 * The mean lifts the body straight up, and the differences tilt it.
 */
export function liftHover({ components }: SoloSite, bike: number, dt: number): void {
  const { Transform, Hover, HoverProbes, BikeStats } = components;
  const gravity = BikeStats.gravity[bike];
  const height = BikeStats.hoverHeight[bike];
  const spring = BikeStats.hoverSpring[bike];
  const damp = BikeStats.hoverDamp[bike];
  const reach = BikeStats.probeReach[bike] * height;
  const midStep = 1 / (1 + (damp * dt) / 2 + (spring * dt * dt) / 4);
  const late = LATENESS * dt * dt;
  let contact = 0;
  let net = 0;
  for (let i = BOW; i <= STARBOARD; i++) {
    const probe = HoverProbes[i];
    const clearance = probe.clearance[bike];
    const rate = probe.rate[bike];
    const travel = Math.abs(rate * dt);
    const middle = clearance + (rate * dt) / 2;
    // A probe that crosses its reach pushes for only its share of the step.
    const room = reach - middle + travel / 2;
    const share = room >= travel ? 1 : room > 0 ? room / travel : 0;
    const push = gravity + (spring * (height - middle - rate * late) - damp * rate) * midStep;
    const lift = push > 0 ? share * push : 0;
    probe.lift[bike] = lift;
    net += lift - gravity;
    if (share > contact) contact = share;
  }
  const gain = (net / 4 + gravity * (1 - contact) * (1 - BikeStats.airGravity[bike])) * dt;
  Transform.y[bike] += (Hover.vy[bike] + gain / 2) * dt;
  Hover.vy[bike] += gain;
}

/** Tilts the hull by the differences in lift, and by the rider: a dive on the surface, and aim in the air. */
export function tiltHover({ components }: SoloSite, bike: number, dt: number): void {
  const { Controls, Airborne, Hover, HoverProbes, BikeStats } = components;
  const inAir = Airborne.on[bike] === 1;
  const kept = inAir ? 1 / (1 + AIR_TILT_DAMPING * dt) : 1;
  const nosing = inAir
    ? readAxis(Controls.lean, bike) * BikeStats.airPitch[bike]
    : Hover.lean[bike] * BikeStats.dive[bike];
  for (let axis = 0; axis < 2; axis++) {
    const high = HoverProbes[axis === 0 ? BOW : STARBOARD];
    const low = HoverProbes[axis === 0 ? STERN : PORT];
    const tilt = axis === 0 ? Hover.bowTilt : Hover.sideTilt;
    const tiltRate = axis === 0 ? Hover.bowTiltRate : Hover.sideTiltRate;
    const twist = (high.lift[bike] - low.lift[bike]) / (high.offset[bike] - low.offset[bike]);
    const rate = (tiltRate[bike] + (axis === 0 ? twist - nosing : twist) * dt) * kept;
    const free = tilt[bike] + ((tiltRate[bike] + rate) / 2) * dt;
    tilt[bike] = clamp(free, -STEEPEST_TILT, STEEPEST_TILT);
    tiltRate[bike] = tilt[bike] === free ? rate : 0;
  }
}
