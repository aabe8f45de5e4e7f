import { takePress } from "../controls.ts";
import { clamp, cos, hypot, sin } from "../maths.ts";
import { isOnCliff } from "./cliffs.ts";
import { isDriving } from "./drive.ts";
import { takeOff } from "./flight.ts";
import type { RoverSite } from "./site.ts";

/** A hop keeps the climb that the hull's pitch suggests, up to this many times `hopSpeed`. */
const MOST_CLIMB = 3;
/** The slope right under the wheels is measured over this much ground (m). */
const UNDER_WHEELS = 0.01;

/** The upward speed of a hop from ground that carries the rover up at `climb` (m/s). */
export function hopLift(hopSpeed: number, climb: number): number {
  return hopSpeed + clamp(climb, -MOST_CLIMB * hopSpeed, MOST_CLIMB * hopSpeed);
}

/** The upward speed that a rover has in its hop, or would have if it hopped now (m/s). */
export function liftOf(site: RoverSite, rover: number): number {
  const { Transform, Airborne, Rover, RoverStats } = site.components;
  if (Airborne.on[rover] === 1) return Rover.vy[rover];
  const hopSpeed = RoverStats.hopSpeed[rover];
  const slope = sin(Transform.pitch[rover]) / cos(Transform.pitch[rover]);
  const lift = hopLift(hopSpeed, Rover.speed[rover] * slope);
  // Too little, and a steep slope would catch the hop at once. Too much, and a kerb would fling it.
  const trueLift = hopSpeed + climbOf(site, rover);
  return Math.abs(lift - trueLift) > RoverStats.hopSlack[rover] * hopSpeed ? trueLift : lift;
}

/** How fast the ground right under a rover is carrying it up (m/s). The face of a step or a cliff carries nothing. */
function climbOf({ components, terrain }: RoverSite, rover: number): number {
  const { Transform, Rover, RoverStats } = components;
  const [x, y, z] = [Transform.x[rover], Transform.y[rover], Transform.z[rover]];
  const run = Math.sign(Rover.speed[rover]) * UNDER_WHEELS;
  const [dx, dz] = [run * Rover.forwardX[rover], run * Rover.forwardZ[rover]];
  const ahead = (terrain.heightAt(x + dx, z + dz) - y) / UNDER_WHEELS;
  const aside = (terrain.heightAt(x - dz, z + dx) - y) / UNDER_WHEELS;
  return hypot(ahead, aside) > RoverStats.cliffGrade[rover] ? 0 : ahead * Math.abs(Rover.speed[rover]);
}

/** Takes off on a press of the hop button, if the rules allow it. */
export function hopRovers(site: RoverSite, rovers: readonly number[]): void {
  const { hop } = site.controls;
  const { hopHeld } = site.components.Rover;
  for (let i = 0; i < rovers.length; i++) if (takePress(hop, hopHeld, rovers[i])) tryHop(site, rovers[i]);
}

function tryHop(site: RoverSite, rover: number): void {
  const { Transform, Rover } = site.components;
  const canHop = isLateHop(site, rover) || (isDriving(site.components, rover) && !isOnCliff(site, rover));
  if (!canHop || !site.rules.spendHop(rover)) return;
  if (Rover.mayHop[rover] === 1) Rover.vy[rover] += site.components.RoverStats.hopSpeed[rover];
  else takeOff(site, rover, liftOf(site, rover));
  Rover.mayHop[rover] = 0;
  site.emit({ type: "hop", entity: rover, x: Transform.x[rover], z: Transform.z[rover] });
}

/** Nobody can time a press to the tick on which a crest lets go. */
function isLateHop({ components: { Airborne, Rover, RoverStats } }: RoverSite, rover: number): boolean {
  return Rover.mayHop[rover] === 1 && Airborne.seconds[rover] < RoverStats.hopWindow[rover];
}
