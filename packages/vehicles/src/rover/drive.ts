import { readAxis, readSteer } from "../controls.ts";
import { approach, cos, sin, wrapAngle } from "../maths.ts";
import type { Material } from "../terrain/material.ts";
import type { Rover, RoverComponents } from "./components.ts";
import type { RoverSite } from "./site.ts";

/** Whether a rover is on its wheels, and no crater is holding it. */
export function isDriving({ Airborne, Rover }: RoverComponents, rover: number): boolean {
  return Airborne.on[rover] === 0 && !(Rover.stalledFor[rover] + Rover.tumblingFor[rover] > 0);
}

/** Brings the forward vector into line with the heading. */
export function faceHeading({ components: { Transform, Rover } }: RoverSite, rover: number): void {
  Rover.forwardX[rover] = sin(Transform.heading[rover]);
  Rover.forwardZ[rover] = cos(Transform.heading[rover]);
}

export function steerRovers(site: RoverSite, rovers: readonly number[], dt: number): void {
  const { steer } = site.controls;
  for (let i = 0; i < rovers.length; i++) if (steer[rovers[i]] !== 0) turn(site, rovers[i], dt);
}

/** Right is clockwise from above in reverse too, as on a tracked vehicle. */
function turn(site: RoverSite, rover: number, dt: number): void {
  const { components, controls } = site;
  const { Airborne, Rover, RoverStats } = components;
  if (Rover.tumblingFor[rover] > 0) return;
  const rolling = Math.min(1, Math.abs(Rover.speed[rover]) / RoverStats.rollingSpeed[rover]);
  const atRest = RoverStats.restSteering[rover];
  const authority =
    Airborne.on[rover] === 1 ? RoverStats.airSteering[rover] : atRest + (1 - atRest) * rolling;
  const angle = readSteer(site, controls.steer, rover) * authority * RoverStats.turnRate[rover] * dt;
  turnBy(site, rover, site.terrain.source ? angle * (materialUnder(site, rover)?.grip ?? 1) : angle);
}

export function turnBy(site: RoverSite, rover: number, angle: number): void {
  const { heading } = site.components.Transform;
  heading[rover] = wrapAngle(heading[rover] + angle);
  faceHeading(site, rover);
}

/** The throttle, the brake and drag, none of which act in the air, a crater or a tumble. */
export function accelerateRovers(site: RoverSite, rovers: readonly number[], dt: number): void {
  for (let i = 0; i < rovers.length; i++) accelerate(site, rovers[i], dt);
}

function accelerate(site: RoverSite, rover: number, dt: number): void {
  const { components, controls } = site;
  const { Rover, RoverStats } = components;
  const throttle = readAxis(controls.throttle, rover);
  if (!isDriving(components, rover)) {
    if (Rover.tumblingFor[rover] > 0) tumble(Rover, rover, dt);
    return;
  }
  let speed = Rover.speed[rover];
  if (Rover.scrape[rover] > 0) speed /= 1 + RoverStats.scrapeDrag[rover] * Rover.scrape[rover] * dt;
  const braking = throttle * speed < 0;
  const wanted = braking
    ? 0
    : throttle * (throttle > 0 ? RoverStats.topSpeed : RoverStats.reverseSpeed)[rover];
  let rate = RoverStats.drag[rover];
  if (Math.abs(wanted) > Math.abs(speed)) {
    const share = speed > 0 ? speed / RoverStats.topSpeed[rover] : 0;
    rate = RoverStats.accel[rover] * (1 - RoverStats.motorFade[rover] * share);
  }
  if (braking) rate = Math.max(rate, Math.abs(throttle) * RoverStats.brake[rover]);
  const material = site.terrain.source && materialUnder(site, rover);
  if (material) {
    speed /= 1 + (material.drag ?? 0) * dt;
    rate *= material.grip ?? 1;
  }
  Rover.speed[rover] = approach(speed, wanted, rate * dt);
}

/** Undefined in the air. */
function materialUnder(
  { components: { Transform, Airborne }, terrain }: RoverSite,
  rover: number,
): Material | undefined {
  if (Airborne.on[rover] === 1) return undefined;
  return terrain.source?.materialAt?.(Transform.x[rover], Transform.z[rover]);
}

/** Slows evenly, to stop as the tumble ends. */
function tumble(Rover: Rover, rover: number, dt: number): void {
  const left = Math.max(0, Rover.tumblingFor[rover] - dt);
  Rover.speed[rover] *= left / Rover.tumblingFor[rover];
  Rover.tumblingFor[rover] = left;
}
