import { readAxis, readSteer } from "../controls.ts";
import { approach, cos, sin, wrapAngle } from "../maths.ts";
import type { RoverComponents } from "./components.ts";
import type { RoverSite } from "./site.ts";

/** Whether a rover is on the ground, and no crater is holding it. */
export function isDriving({ Airborne, Rover }: RoverComponents, rover: number): boolean {
  return Airborne.on[rover] === 0 && !(Rover.stalledFor[rover] > 0);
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
  const { Transform, Airborne, Rover, RoverStats } = components;
  const rolling = Math.min(1, Math.abs(Rover.speed[rover]) / RoverStats.rollingSpeed[rover]);
  const atRest = RoverStats.restSteering[rover];
  const authority =
    Airborne.on[rover] === 1 ? RoverStats.airSteering[rover] : atRest + (1 - atRest) * rolling;
  const angle = readSteer(site, controls.steer, rover) * authority * RoverStats.turnRate[rover] * dt;
  Transform.heading[rover] = wrapAngle(Transform.heading[rover] + angle);
  faceHeading(site, rover);
}

/** The throttle, the brake and drag, none of which act in a hop or a crater. */
export function accelerateRovers(site: RoverSite, rovers: readonly number[], dt: number): void {
  for (let i = 0; i < rovers.length; i++) accelerate(site, rovers[i], dt);
}

function accelerate({ components, controls }: RoverSite, rover: number, dt: number): void {
  const { Rover, RoverStats } = components;
  const throttle = readAxis(controls.throttle, rover);
  if (!isDriving(components, rover)) return;
  let speed = Rover.speed[rover];
  if (Rover.scrape[rover] > 0) speed /= 1 + RoverStats.scrapeDrag[rover] * Rover.scrape[rover] * dt;
  const braking = throttle * speed < 0;
  const wanted = braking
    ? 0
    : throttle * (throttle > 0 ? RoverStats.topSpeed : RoverStats.reverseSpeed)[rover];
  let rate = Math.abs(wanted) > Math.abs(speed) ? RoverStats.accel[rover] : RoverStats.drag[rover];
  if (braking) rate = Math.max(rate, Math.abs(throttle) * RoverStats.brake[rover]);
  Rover.speed[rover] = approach(speed, wanted, rate * dt);
}
