import { setAirborne } from "../airborne.ts";
import { hypot, larger } from "../maths.ts";
import type { Terrain } from "../terrain/terrain.ts";
import { landTricks } from "../tricks.ts";
import type { RoverLanding } from "./components.ts";
import { flyRover } from "./flight.ts";
import { followHoles, reportFall } from "./follow.ts";
import { stallRover } from "./meet.ts";
import { findRoom } from "./room.ts";
import type { RoverSite } from "./site.ts";
import { gradeUnder } from "./slope.ts";
import { standRover } from "./stand.ts";
import { travel } from "./travel.ts";
import { isJudged, judgeRover, type Tilt } from "./verdict.ts";

/** After the move across the ground, sets each height: by the flight's parabola, or by the ground. */
export function settleRovers(site: RoverSite, rovers: readonly number[], dt: number): void {
  const { source } = site.terrain;
  if (source?.materialAt) settleAmongHoles(site, rovers, dt, source);
  else settle(site, rovers, dt);
}

function settleAmongHoles(site: RoverSite, rovers: readonly number[], dt: number, source: Terrain): void {
  for (let i = 0; i < rovers.length; i++) followHoles(site, rovers[i], source);
  settle(site, rovers, dt);
  for (let i = 0; i < rovers.length; i++) reportFall(site, rovers[i], source);
}

function settle(site: RoverSite, rovers: readonly number[], dt: number): void {
  const { on } = site.components.Airborne;
  for (let i = 0; i < rovers.length; i++) {
    if (on[rovers[i]] === 0) standRover(site, rovers[i]);
    else if (flyRover(site, rovers[i], dt)) land(site, rovers[i]);
  }
}

function land(site: RoverSite, rover: number): void {
  const { components } = site;
  const { Transform, Airborne, Rover, RoverStats } = components;
  const hull = tiltOf(site, rover);
  const depth = site.terrain.heightAt(Transform.x[rover], Transform.z[rover]) - Transform.y[rover];
  if (!findRoom(site, rover)) {
    Transform.x[rover] = Rover.freeX[rover];
    Transform.z[rover] = Rover.freeZ[rover];
    Rover.speed[rover] = Rover.vy[rover] = 0;
  }
  setAirborne(Airborne, rover, false, site.world);
  standRover(site, rover);
  const ground = tiltOf(site, rover);
  const { clean, ...verdict } = judgeRover(components, rover, hull, ground);
  const { worth, repeats } = landTricks(
    components.Rover.lastTricks,
    rover,
    verdict,
    components.RoverStats.repeatPush[rover],
  );
  if (RoverStats.slopePull[rover] > 0) meetSlope(site, rover, depth, verdict.quality);
  if (clean) Rover.speed[rover] = keptSpeed(site, rover, verdict.quality, worth);
  Rover.vy[rover] = Rover.mayHop[rover] = Rover.thrusting[rover] = 0;

  site.leg.length = 0;
  const object = travel(site, rover);
  const crater = object?.kind === "crater";
  const place = { entity: rover, x: Transform.x[rover], z: Transform.z[rover] };
  if (clean) {
    const landing: RoverLanding = { seconds: Airborne.seconds[rover], ...verdict, repeats };
    site.emit({ type: "land", ...place, crater, ...(isJudged(components, rover) && landing) });
  } else {
    Rover.tumblingFor[rover] = RoverStats.tumbleSeconds[rover];
    site.emit({ type: "crash", ...place, miss: verdict.miss });
  }
  if (crater) stallRover(site, rover, object);
}

function tiltOf({ components: { Transform } }: RoverSite, rover: number): Tilt {
  return { pitch: Transform.pitch[rover], roll: Transform.roll[rover] };
}

/** The ground takes the part of the velocity that is into it, and a good landing carries some of that on. */
function meetSlope(site: RoverSite, rover: number, depth: number, quality: number): void {
  const { Rover, RoverStats } = site.components;
  const grade = gradeUnder(site, rover);
  const stretch = hypot(1, grade);
  const speed = Rover.speed[rover];
  const vy = Rover.vy[rover];
  const along = (speed + vy * grade) / stretch;
  // The step ended under the ground, and what it gained by falling that far is not the rover's to keep.
  const whole = Math.sqrt(larger(speed * speed + vy * vy - 2 * RoverStats.gravity[rover] * depth, 0));
  const taken = whole - Math.abs(along);
  // A rover that drops straight onto level ground has no way to carry anything.
  const carried = RoverStats.landingCarry[rover] * quality * taken * (along / (hypot(speed, vy) || 1));
  Rover.speed[rover] = (along + carried) / stretch;
  Rover.grade[rover] = grade;
}

function keptSpeed({ components }: RoverSite, rover: number, quality: number, worth: number): number {
  const { Rover, RoverStats } = components;
  const speed = Rover.speed[rover];
  const kept = speed * (1 - RoverStats.landingLoss[rover] * (1 - quality));
  return worth > 0 ? kept + Math.sign(speed) * RoverStats.trickPush[rover] * worth * quality : kept;
}
