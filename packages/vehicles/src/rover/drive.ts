import { takePress } from "../buttons.ts";
import { approach, clamp, cos, sin, wrapAngle } from "../maths.ts";
import { flyRover, noteFreeSpot, takeOff } from "./hop.ts";
import { moveRover } from "./move.ts";
import type { RoverSite } from "./site.ts";
import { standRover } from "./stand.ts";

/** One step of one rover. This is all of RoverDriveSystem, for a host with no ECS. */
export function driveRover(site: RoverSite, rover: number, dt: number): void {
  const { Airborne, Rover } = site.components;
  Rover.ticks[rover]++;
  if (site.controls.steer[rover] !== 0) steer(site, rover, dt);
  goAhead(site, rover, dt);
  if (Airborne.on[rover] === 1) flyRover(site, rover, dt);
  else standRover(site, rover);
}

/** Hops or accelerates, and moves over the x/z plane, unless a crater is holding the rover. */
function goAhead(site: RoverSite, rover: number, dt: number): void {
  const { Airborne, Rover } = site.components;
  const pressed = takePress(site.controls.hop, Rover.hopHeld, rover);
  if (Rover.stalledFor[rover] > 0) {
    // To the nearest step, so that rounding never adds one.
    Rover.stalledFor[rover] = Rover.stalledFor[rover] < 1.5 * dt ? 0 : Rover.stalledFor[rover] - dt;
    Rover.scrape[rover] = 0;
    return;
  }
  if (Airborne.on[rover] === 0) {
    if (pressed && site.rules.spendHop(rover)) takeOff(site, rover);
    else accelerate(site, rover, dt);
  }
  Rover.scrape[rover] = 0;
  moveRover(site, rover, dt);
  if (Airborne.on[rover] === 1) noteFreeSpot(site, rover);
}

/** Brings the forward vector into line with the heading. */
export function faceHeading({ components: { Transform, Rover } }: RoverSite, rover: number): void {
  Rover.forwardX[rover] = sin(Transform.heading[rover]);
  Rover.forwardZ[rover] = cos(Transform.heading[rover]);
}

/** Right is clockwise from above in reverse too, as on a tracked vehicle. */
function steer(site: RoverSite, rover: number, dt: number): void {
  const { components, controls } = site;
  const { Transform, Airborne, Rover, RoverStats } = components;
  const rolling = Math.min(1, Math.abs(Rover.speed[rover]) / RoverStats.rollingSpeed[rover]);
  const atRest = RoverStats.restSteering[rover];
  const authority =
    Airborne.on[rover] === 1 ? RoverStats.airSteering[rover] : atRest + (1 - atRest) * rolling;
  const turn = clamp(controls.steer[rover], -1, 1) * authority * RoverStats.turnRate[rover] * dt;
  Transform.heading[rover] = wrapAngle(Transform.heading[rover] + turn);
  faceHeading(site, rover);
}

function accelerate({ components, controls }: RoverSite, rover: number, dt: number): void {
  const { Rover, RoverStats } = components;
  const throttle = clamp(controls.throttle[rover], -1, 1);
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
