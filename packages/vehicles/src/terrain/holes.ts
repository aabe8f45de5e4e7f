// To a rover or a hover bike, a hole is a pit. Its sides are the cliffs and walls that they already know.
import type { Column } from "../columns.ts";
import type { Transform } from "../components.ts";
import type { Terrain } from "./terrain.ts";

/** A vehicle has sunk below the rim of a hole. */
export interface FallEvent {
  type: "fall";
  entity: number;
  x: number;
  z: number;
}

export function holeDepthAt(terrain: Terrain | undefined, x: number, z: number): number {
  return terrain?.materialAt?.(x, z)?.holeDepth ?? 0;
}

/** The height of what bears a vehicle: the ground, or the floor of a hole. */
export function floorOf(terrain: Terrain): Terrain["heightAt"] {
  const { heightAt, materialAt } = terrain;
  return materialAt ? (x, z, time) => heightAt(x, z, time) - holeDepthAt(terrain, x, z) : heightAt;
}

/** Keeps `inHole` true, and returns the event in the step that it becomes so. */
export function noteFall(
  terrain: Terrain,
  time: number,
  Transform: Transform,
  inHole: Column,
  entity: number,
): FallEvent | undefined {
  const x = Transform.x[entity];
  const z = Transform.z[entity];
  if (holeDepthAt(terrain, x, z) === 0) inHole[entity] = 0;
  else if (inHole[entity] === 0 && Transform.y[entity] < terrain.heightAt(x, z, time)) {
    inHole[entity] = 1;
    return { type: "fall", entity, x, z };
  }
  return undefined;
}
