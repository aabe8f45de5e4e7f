// What a host's terrain adds to a rover's ground: edits, materials and holes.
import { isDrop } from "../terrain/drop.ts";
import { holeDepthAt, noteFall } from "../terrain/holes.ts";
import type { Terrain } from "../terrain/terrain.ts";
import { isDriving } from "./drive.ts";
import { takeOff } from "./flight.ts";
import type { RoverSite } from "./site.ts";

/** Lifts a rover out of ground that has risen since the last step, and lets it fall where that has been dug away. */
export function followEdits(site: RoverSite, rover: number): void {
  const { components, terrain } = site;
  const { Transform, Airborne, Rover, RoverStats } = components;
  const y = Transform.y[rover];
  const floor = terrain.heightAt(Transform.x[rover], Transform.z[rover]);
  if (Airborne.on[rover] === 1 && y >= floor) return;
  const gravity = RoverStats.gravity[rover];
  // One that has only been moved to lower ground is stood on it.
  const isUndermined =
    isDrop(y - floor, gravity) &&
    isDrop(y - terrain.heightAt(Rover.freeX[rover], Rover.freeZ[rover]), gravity);
  if (isUndermined && isDriving(components, rover)) drop(site, rover);
  else Transform.y[rover] = floor;
}

/** After the move, takes a grounded rover off the ground if it has rolled over a rim. */
export function followHoles(site: RoverSite, rover: number, source: Terrain): void {
  const { Transform, Airborne, Rover } = site.components;
  if (Airborne.on[rover] === 1) return;
  const x = Transform.x[rover];
  const z = Transform.z[rover];
  const deeper = holeDepthAt(source, x, z) - holeDepthAt(source, Rover.freeX[rover], Rover.freeZ[rover]);
  if (deeper <= 0) return;
  Transform.y[rover] = site.terrain.heightAt(x, z) + deeper;
  drop(site, rover);
}

export function reportFall({ components, emit }: RoverSite, rover: number, source: Terrain): void {
  const event = noteFall(source, 0, components.Transform, components.Rover.inHole, rover);
  if (event) emit(event);
}

/** It keeps the climb that it had, which only a rover with momentum has. */
function drop(site: RoverSite, rover: number): void {
  const { Transform, Rover } = site.components;
  takeOff(site, rover, Rover.speed[rover] * Rover.grade[rover]);
  site.emit({ type: "launch", entity: rover, x: Transform.x[rover], z: Transform.z[rover] });
}
