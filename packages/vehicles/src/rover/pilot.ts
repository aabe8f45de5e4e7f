// The controls in the air: the throttle pitches, the steering banks, `drift` makes tricks of both, and `hop` thrusts.
import { readAxis, readSteer } from "../controls.ts";
import { approach, atan, clamp, cos, larger, sin, smaller, wrapAngle } from "../maths.ts";
import { turnBy } from "./drive.ts";
import type { RoverSite } from "./site.ts";

/** The tilt comes in over this much of a flight, so that a skip at full throttle does not dip the nose (s). */
const TILT_FADE_IN = 0.5;

export function pilotRovers(site: RoverSite, rovers: readonly number[], dt: number): void {
  const { on } = site.components.Airborne;
  for (let i = 0; i < rovers.length; i++) if (on[rovers[i]] === 1) pilot(site, rovers[i], dt);
}

function pilot(site: RoverSite, rover: number, dt: number): void {
  const { Rover, RoverStats } = site.components;
  if (RoverStats.tiltRate[rover] + RoverStats.trickRate[rover] > 0) rotate(site, rover, dt);
  if (RoverStats.thrust[rover] > 0) fireThruster(site, rover, dt);
  // With momentum, a flight into a face must lose its speed, or the landing would hand it back.
  if (RoverStats.slopePull[rover] > 0)
    Rover.speed[rover] /= 1 + RoverStats.scrapeDrag[rover] * Rover.scrape[rover] * dt;
}

function rotate(site: RoverSite, rover: number, dt: number): void {
  const { components, controls } = site;
  const { Transform, Airborne, RoverStats } = components;
  const lift = 0 - readAxis(controls.throttle, rover);
  const bank = readSteer(site, controls.steer, rover);
  const limit = RoverStats.tiltLimit[rover];
  const tilt = RoverStats.tiltRate[rover] * smaller(Airborne.seconds[rover] / TILT_FADE_IN, 1) * dt;
  const spin = RoverStats.trickRate[rover] * dt;
  const isTrick = spin > 0 && controls.drift[rover] > 0;
  // One axis at a time. A tie is a roll, since the throttle is mostly held.
  const isRoll = isTrick && bank !== 0 && Math.abs(bank) >= Math.abs(lift);
  const isFlip = isTrick && !isRoll;

  const pitch = wrapAngle(Transform.pitch[rover]);
  const roll = wrapAngle(Transform.roll[rover]);
  // The pitch stays where it is left, and the bank springs back to level.
  const wantedPitch = clamp(pitch + lift * tilt, -limit, limit);
  const wantedRoll = isTrick ? 0 : bank * limit;
  const righting = larger(spin / 2, tilt);
  if (isFlip) Transform.pitch[rover] += lift < 0 ? -spin : spin;
  else if (!isRoll || Math.abs(pitch) > limit)
    Transform.pitch[rover] += approach(pitch, wantedPitch, Math.abs(pitch) > limit ? righting : tilt) - pitch;
  if (isRoll) Transform.roll[rover] += Math.sign(bank) * spin;
  else Transform.roll[rover] += approach(roll, wantedRoll, Math.abs(roll) > limit ? righting : tilt) - roll;
}

function fireThruster(site: RoverSite, rover: number, dt: number): void {
  const { components, controls, rules } = site;
  const { Transform, Airborne, Rover, RoverStats } = components;
  const isWanted = controls.hop[rover] > 0 && Airborne.seconds[rover] >= RoverStats.hopWindow[rover];
  Rover.thrusting[rover] = isWanted && (rules.spendThrust?.(rover, dt) ?? true) ? 1 : 0;
  if (Rover.thrusting[rover] === 0) return;
  const kick = RoverStats.thrust[rover] * dt;
  const upright = kick * cos(Transform.roll[rover]);
  Rover.vy[rover] += upright * cos(Transform.pitch[rover]);
  Rover.speed[rover] -= upright * sin(Transform.pitch[rover]);
  // The nose follows the flight, so a push to one side is a turn. Near a standstill it is a slow one.
  const speed = larger(Math.abs(Rover.speed[rover]), RoverStats.rollingSpeed[rover]);
  turnBy(site, rover, atan((kick * sin(Transform.roll[rover])) / (Rover.speed[rover] < 0 ? -speed : speed)));
}
