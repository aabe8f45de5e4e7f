// Ground that no course can describe, as plain data, so that a trial on it can be printed and shrunk.
import type { HeightFunction, Material, Terrain } from "hangtime/vehicles";

/** y = gradeX·x + grade·z − bend·z²/2. Past z = `edge` it also steps up by `rise`, and climbs `turn` more steeply. */
export interface Ground {
  gradeX?: number;
  grade?: number;
  /** Positive is a crest (1/m). */
  bend?: number;
  /** m. */
  edge?: number;
  rise?: number;
  turn?: number;
  /** Past the edge, or everywhere if there is none. */
  material?: Material;
}

/** A brink at the start, under which any flight can go on for as long as a law needs. */
export const BRINK: Ground = { edge: 1e-3, rise: -1e9 };

export function heightsOf(ground: Ground): HeightFunction {
  const { gradeX = 0, grade = 0, bend = 0, edge = Infinity, rise = 0, turn = 0 } = ground;
  return (x, z) => gradeX * x + grade * z - (bend * z * z) / 2 + (z > edge ? rise + turn * (z - edge) : 0);
}

export function terrainOf(ground: Ground): Terrain {
  const { material, edge = -Infinity } = ground;
  return {
    heightAt: heightsOf(ground),
    materialAt: material && ((_, z) => (z > edge ? material : undefined)),
  };
}
