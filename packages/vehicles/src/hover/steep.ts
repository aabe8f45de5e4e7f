// The probes push straight up, so ground that rises under them lifts a bike at no cost. That is the feel of a wave.
// On steeper ground it would fling the bike, so there the bike pays out of its speed, and what it cannot climb is a wall.

import { readAxis } from "../controls.ts";
import { atan2, hypot, wrapAngle } from "../maths.ts";
import { GROUND_KEYS } from "../obstacles/touch.ts";
import { wayIntoWall } from "../walls.ts";
import { recoil, reportBump } from "./bump.ts";
import { BOW, type HoverComponents, PORT, STARBOARD, STERN } from "./components.ts";
import { poseHover } from "./pose.ts";
import { recordProbePlaces, recordProbes, sampleUnderProbes, sampleWhereProbesWere } from "./probes.ts";
import type { SoloSite } from "./site.ts";
import { absorbEdits, reportFall } from "./terrain.ts";

/** A smaller change of height is rounding error (m). */
const LEAST_RISE = 1e-6;
/** A bike that is still in a wall after this many pushes is in a corner, and its move is taken back. */
const MOST_PUSHES = 3;
/** A push takes a probe out of a wall by this many times its depth, to allow for the wall's curve. */
const OVERPUSH = 1.02;

/** One probe's move over steep ground, in this step. */
interface Crossing {
  probe: number;
  /** The move, and the ground's rise along it (m). */
  dx: number;
  dz: number;
  rise: number;
  /** Whether it is steeper than `wallGrade`, and whether the ground then stands above the hull. */
  isSheer: boolean;
  isWall: boolean;
  /** What the rise gives the bike through this probe (J/kg). */
  work: number;
}

/** Reads the surface under the four probes, once the bike has met any steep ground that they crossed. */
export function probeHover(site: SoloSite, bike: number, dt: number): void {
  const { source } = site.surface;
  sampleUnderProbes(site, bike);
  if (source) absorbEdits(site, bike, dt);
  if (site.surface.steepest > site.components.BikeStats.steepGrade[bike]) {
    if (mayBeSteep(site, bike)) meetSteepGround(site, bike, dt);
    recordProbePlaces(site, bike);
  }
  recordProbes(site, bike, dt);
  if (source?.materialAt) reportFall(site, bike, source);
}

/** Cheap, since it cannot tell a slope from a surface that has moved since the last reading. */
function mayBeSteep({ components, surface: { points } }: SoloSite, bike: number): boolean {
  const { Hover, HoverProbes, BikeStats } = components;
  const grade = BikeStats.steepGrade[bike];
  for (let i = BOW; i <= STARBOARD; i++) {
    const probe = HoverProbes[i];
    const dx = points[3 * i] - probe.x[bike];
    const dz = points[3 * i + 2] - probe.z[bike];
    const rise = points[3 * i + 1] - probe.surface[bike];
    if (rise * rise > grade * grade * (dx * dx + dz * dz)) return true;
  }
  return Hover.steepFor[bike] > 0;
}

function meetSteepGround(site: SoloSite, bike: number, dt: number): void {
  const { Hover, HoverProbes } = site.components;
  const moved = hypot(Hover.vx[bike], Hover.vz[bike]) * dt;
  Hover.steepFor[bike] = Math.max(0, Hover.steepFor[bike] - moved);
  for (let pushes = 0; pushes < MOST_PUSHES; pushes++) {
    const crossings = findCrossings(site, bike, dt);
    if (!crossings) return;
    const wall = crossings.find(({ isWall }) => isWall) ?? payForClimb(site.components, bike, crossings, dt);
    if (!wall) {
      Hover.steepFor[bike] = HoverProbes[BOW].offset[bike] - HoverProbes[STERN].offset[bike];
      // A damper that felt a ledge would take it for a blow.
      for (const { probe, rise, isSheer } of crossings) if (isSheer) HoverProbes[probe].surface[bike] += rise;
      return;
    }
    bounceOffWall(site, bike, wall);
    sampleUnderProbes(site, bike);
  }
  takeBackMove(site, bike);
  sampleUnderProbes(site, bike);
}

/** Compares each sample with the surface as it is now at the probe's last place. */
function findCrossings(site: SoloSite, bike: number, dt: number): Crossing[] | undefined {
  const { components, surface } = site;
  const { Transform, Hover, HoverProbes, BikeStats } = components;
  const { points, pointsBefore } = surface;
  sampleWhereProbesWere(site, bike);
  let crossings: Crossing[] | undefined;
  for (let probe = BOW; probe <= STARBOARD; probe++) {
    const dx = points[3 * probe] - pointsBefore[3 * probe];
    const dz = points[3 * probe + 2] - pointsBefore[3 * probe + 2];
    const rise = points[3 * probe + 1] - pointsBefore[3 * probe + 1];
    const run = hypot(dx, dz);
    if (Math.abs(rise) <= BikeStats.steepGrade[bike] * run + LEAST_RISE) continue;
    const offset = HoverProbes[probe].offset[bike];
    const tilt = (probe < PORT ? Hover.bowTilt : Hover.sideTilt)[bike];
    const tiltRate = (probe < PORT ? Hover.bowTiltRate : Hover.sideTiltRate)[bike];
    const clearance = Transform.y[bike] + offset * tilt - points[3 * probe + 1];
    const isSheer = Math.abs(rise) > BikeStats.wallGrade[bike] * run;
    const closing = isSheer ? 0 : rise / dt - Hover.vy[bike] - offset * tiltRate;
    const work = rise > 0 ? workOfRise(components, bike, clearance, rise, closing) / HoverProbes.length : 0;
    crossings ??= [];
    crossings.push({ probe, dx, dz, rise, isSheer, isWall: isSheer && rise > 0 && clearance < 0, work });
  }
  return crossings;
}

/** What ground does against a probe's spring and damper, in rising to `clearance` below it (J/kg). */
function workOfRise(
  { BikeStats }: HoverComponents,
  bike: number,
  clearance: number,
  rise: number,
  closing: number,
): number {
  const [height, spring] = [BikeStats.hoverHeight[bike], BikeStats.hoverSpring[bike]];
  const reach = BikeStats.probeReach[bike] * height;
  if (clearance >= reach) return 0;
  const [hard, soft] = [clearance, Math.min(clearance + rise, reach)].map((gap) =>
    Math.max(0, BikeStats.gravity[bike] + spring * (height - gap)),
  );
  return (hard * hard - soft * soft) / (2 * spring) + BikeStats.hoverDamp[bike] * Math.max(0, closing) * rise;
}

/** Takes the crossings' work out of the bike's speed. If it has too little, returns the crossing that stops it. */
function payForClimb(
  { Controls, Hover, BikeStats }: HoverComponents,
  bike: number,
  crossings: readonly Crossing[],
  dt: number,
): Crossing | undefined {
  const work = crossings.reduce((sum, each) => sum + each.work, 0);
  if (work === 0) return undefined;
  const hardest = crossings.reduce((most, each) => (each.work > most.work ? each : most));
  const speed = hypot(Hover.vx[bike], Hover.vz[bike]);
  // Thrust acts before the move, so over the move it does this much more work than shows in the speed.
  const thrust = readAxis(Controls.throttle, bike) * BikeStats.accel[bike] * dt;
  const left = speed * speed + thrust * thrust - 2 * work;
  // The engine heaves a bike up a ledge that its hull clears, so that a kerb never holds it.
  if (left < 0 && !(hardest.isSheer && thrust !== 0)) return hardest;
  const kept = left > 0 ? Math.min(1, Math.sqrt(left) / speed) : 0;
  Hover.vx[bike] *= kept;
  Hover.vz[bike] *= kept;
  return undefined;
}

function bounceOffWall(site: SoloSite, bike: number, { probe, dx, dz, rise }: Crossing): void {
  const { components, surface } = site;
  const { Hover, HoverProbes } = components;
  const { x, z } = HoverProbes[probe];
  const level = surface.points[3 * probe + 1] - rise / 2;
  const isInside = (atX: number, atZ: number): boolean =>
    surface.heightAt(atX, atZ, surface.clock[0]) > level;
  const [intoX, intoZ] = wayIntoWall(isInside, x[bike], z[bike], dx, dz);
  const depth = OVERPUSH * (dx * intoX + dz * intoZ);
  const closing = Math.max(0, Hover.vx[bike] * intoX + Hover.vz[bike] * intoZ);
  const push = { normalX: -intoX, normalZ: -intoZ, depth, closing };
  recoil(site, bike, push, 1);
  reportBump(site, bike, GROUND_KEYS.wall, { what: "wall" }, push);
}

/** Stops a bike where its probes last were. */
function takeBackMove(site: SoloSite, bike: number): void {
  const { Transform, Hover, HoverProbes } = site.components;
  const [bow, stern] = HoverProbes;
  const [dx, dz] = [bow.x[bike] - stern.x[bike], bow.z[bike] - stern.z[bike]];
  const share = stern.offset[bike] / (stern.offset[bike] - bow.offset[bike]);
  Transform.x[bike] = stern.x[bike] + share * dx;
  Transform.z[bike] = stern.z[bike] + share * dz;
  Transform.heading[bike] = wrapAngle(atan2(dx, dz));
  Hover.vx[bike] = 0;
  Hover.vz[bike] = 0;
  Hover.yawRate[bike] = 0;
  poseHover(site, bike);
}
