// What the shape of the ground does to a rover that is on it.
import { hypot } from "../maths.ts";
import { isDriving } from "./drive.ts";
import { takeOff } from "./flight.ts";
import { followEdits } from "./follow.ts";
import type { RoverSite } from "./site.ts";

/** The grade is measured over this much ground (m). */
const UNDER_WHEELS = 0.001;

export function followSlopes(site: RoverSite, rovers: readonly number[], dt: number): void {
  const { slopePull, crestLaunch } = site.components.RoverStats;
  if (site.terrain.source) for (let i = 0; i < rovers.length; i++) followEdits(site, rovers[i]);
  for (let i = 0; i < rovers.length; i++) {
    if (slopePull[rovers[i]] + crestLaunch[rovers[i]] > 0) followSlope(site, rovers[i], dt);
  }
}

/**
 * The slope along a rover's heading, of the ground that it has just crossed, so that a ledge ahead does not bend it.
 * The face of a step or a cliff carries nothing.
 */
export function gradeUnder({ components, terrain }: RoverSite, rover: number): number {
  const { Transform, Rover, RoverStats } = components;
  const run = Rover.speed[rover] < 0 ? -UNDER_WHEELS : UNDER_WHEELS;
  const x = Transform.x[rover];
  const z = Transform.z[rover];
  const behind = terrain.heightAt(x - run * Rover.forwardX[rover], z - run * Rover.forwardZ[rover]);
  const grade = (terrain.heightAt(x, z) - behind) / run;
  return Math.abs(grade) > RoverStats.cliffGrade[rover] ? 0 : grade;
}

function followSlope(site: RoverSite, rover: number, dt: number): void {
  const { Rover, RoverStats } = site.components;
  if (!isDriving(site.components, rover)) return;
  const grade = gradeUnder(site, rover);
  if (RoverStats.slopePull[rover] > 0) {
    // A bend turns the velocity and keeps its size. Then gravity acts along the slope.
    const stretch = hypot(1, grade);
    const pull = (RoverStats.slopePull[rover] * RoverStats.gravity[rover] * grade) / stretch;
    const speed = (Rover.speed[rover] * hypot(1, Rover.grade[rover]) - pull * dt) / stretch;
    // Driven wheels do not roll back, or the throttle would be a brake on every hill start.
    const throttle = site.controls.throttle[rover];
    Rover.speed[rover] = speed * throttle < 0 && Rover.speed[rover] * throttle >= 0 ? 0 : speed;
  }
  Rover.grade[rover] = grade;
  // The wheels of one that is held by an obstacle spin, but throw it nowhere.
  if (RoverStats.crestLaunch[rover] > 0 && Rover.scrape[rover] === 0) launchFromCrest(site, rover, dt);
}

/**
 * The ground can only push. So if a free fall from here would end the step above it, the rover is flying: that is
 * where speed² × curvature exceeds gravity's share into the slope, and never on a straight grade or in a dip.
 */
function launchFromCrest(site: RoverSite, rover: number, dt: number): void {
  const { Transform, Rover, RoverStats } = site.components;
  const run = Rover.speed[rover] * dt;
  const x = Transform.x[rover];
  const z = Transform.z[rover];
  const ahead = site.terrain.heightAt(x + run * Rover.forwardX[rover], z + run * Rover.forwardZ[rover]);
  const fallsAway = Transform.y[rover] + Rover.grade[rover] * run - ahead;
  if (RoverStats.crestLaunch[rover] * fallsAway <= (RoverStats.gravity[rover] * dt * dt) / 2) return;
  takeOff(site, rover, Rover.speed[rover] * Rover.grade[rover]);
  Rover.mayHop[rover] = 1;
  site.emit({ type: "launch", entity: rover, x, z });
}
