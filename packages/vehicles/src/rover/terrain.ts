import { checkFinite } from "../checks.ts";
import { floorOf } from "../terrain/holes.ts";
import { checkedTerrain, type Terrain, type TerrainSource } from "../terrain/terrain.ts";

/** The ground under a rover. */
export interface RoverTerrain {
  /** In a hole, its floor. */
  heightAt(x: number, z: number): number;
  /** A promise that every height is finite and stays as it is, which spares the checks of both. */
  readonly finite?: true;
  /** A promise that no slope is steeper than this (rise/run), which spares the search for cliffs. */
  readonly steepest?: number;
  /** The host's terrain that it was made from, which may have edits, materials and holes. */
  readonly source?: Terrain;
}

/** Rolling ground, in metres. */
export interface Relief {
  /** From the lowest hollow to the highest crest (m). */
  height: number;
  /** From one crest to the next (m). */
  wavelength: number;
}

/** A long swell that lies askew to the route, crossed by a shorter one. The two never fall into step. */
export function rollingTerrain({ height, wavelength }: Relief): RoverTerrain {
  checkFinite("The relief's", { height });
  if (!(wavelength > 0))
    throw new RangeError(`The relief's wavelength is ${wavelength}. Give one above 0 (m).`);
  const perMetre = 1 / wavelength;
  return {
    finite: true,
    // A swell's own slope is at most 3, and the two phases' weighted rates come to less than 4/3.
    steepest: 4 * Math.abs(height) * perMetre,
    heightAt: (x: number, z: number): number =>
      height * (0.75 * swell((z + 0.4 * x) * perMetre) + 0.25 * swell((0.83 * z - 1.9 * x) * perMetre)),
  };
}

/** Much like a cosine of period 1 that runs from 0 to 1, at a fraction of the cost. */
function swell(phase: number): number {
  const ramp = Math.abs(2 * (phase - Math.floor(phase)) - 1);
  return ramp * ramp * (3 - 2 * ramp);
}

export function toRoverTerrain(given: TerrainSource | RoverTerrain): RoverTerrain {
  if ((given as RoverTerrain).finite && !(given as Terrain).materialAt) return given as RoverTerrain;
  const source = checkedTerrain(given);
  const floorAt = floorOf(source);
  // The side of a hole is sheer, whatever was promised of the heights.
  const steepest = source.materialAt ? Infinity : (source.steepest ?? Infinity);
  return { finite: true, steepest, heightAt: (x, z) => floorAt(x, z, 0), source };
}
