import { setAirborne } from "../airborne.ts";
import { takePress } from "../controls.ts";
import { clamp, cos, hypot, sin } from "../maths.ts";
import { isOnCliff } from "./cliffs.ts";
import { isDriving } from "./drive.ts";
import { NOTHING, stallRover } from "./meet.ts";
import { travel } from "./move.ts";
import { boulderUnder, findRoom } from "./room.ts";
import type { RoverSite } from "./site.ts";
import { standRover } from "./stand.ts";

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

/** After the move across the ground, sets each height: by the hop's parabola, or by the ground. */
export function settleRovers(site: RoverSite, rovers: readonly number[], dt: number): void {
  const { on } = site.components.Airborne;
  for (let i = 0; i < rovers.length; i++) {
    if (on[rovers[i]] === 1) flyRover(site, rovers[i], dt);
    else standRover(site, rovers[i]);
  }
}

function tryHop(site: RoverSite, rover: number): void {
  if (!isDriving(site.components, rover) || isOnCliff(site, rover) || !site.rules.spendHop(rover)) return;
  const { Transform, Airborne, Rover } = site.components;
  Rover.vy[rover] = liftOf(site, rover);
  Rover.freeX[rover] = Transform.x[rover];
  Rover.freeZ[rover] = Transform.z[rover];
  setAirborne(Airborne, rover, true, site.world);
  site.emit({ type: "hop", entity: rover, x: Transform.x[rover], z: Transform.z[rover] });
}

/** One step of a hop's exact parabola. It ends in a landing if it ends below. */
function flyRover(site: RoverSite, rover: number, dt: number): void {
  const { Transform, Airborne, Rover, RoverStats } = site.components;
  noteFreeSpot(site, rover);
  const fall = RoverStats.gravity[rover] * dt;
  Transform.y[rover] += (Rover.vy[rover] - fall / 2) * dt;
  Rover.vy[rover] -= fall;
  Airborne.seconds[rover] += dt;
  if (Transform.y[rover] <= site.terrain.heightAt(Transform.x[rover], Transform.z[rover])) land(site, rover);
}

/** In a hop, remembers the place below if there is room there for the hull. */
function noteFreeSpot(site: RoverSite, rover: number): void {
  const { Transform, Rover } = site.components;
  if (boulderUnder(site, rover) !== NOTHING) return;
  Rover.freeX[rover] = Transform.x[rover];
  Rover.freeZ[rover] = Transform.z[rover];
}

function land(site: RoverSite, rover: number): void {
  const { Transform, Airborne, Rover } = site.components;
  if (!findRoom(site, rover)) {
    Transform.x[rover] = Rover.freeX[rover];
    Transform.z[rover] = Rover.freeZ[rover];
    Rover.speed[rover] = 0;
  }
  setAirborne(Airborne, rover, false, site.world);
  Rover.vy[rover] = 0;
  standRover(site, rover);
  site.leg.length = 0;
  const object = travel(site, rover);
  const crater = object !== NOTHING && site.route.kind[object] === "crater";
  site.emit({ type: "land", entity: rover, x: Transform.x[rover], z: Transform.z[rover], crater });
  if (crater) stallRover(site, rover, object);
}
