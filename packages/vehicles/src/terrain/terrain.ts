// What all three vehicles ride on. They keep no reading of it, so it may change between any two steps.
import { checkMaterial, type Material } from "./material.ts";

/** The height of the ground at a place. */
export type HeightFunction = (x: number, z: number) => number;

export interface Terrain {
  /** Only a hover bike's terrain has a clock. The other two ask for time 0. */
  heightAt(x: number, z: number, time: number): number;
  /** Undefined where the ground is plain. */
  materialAt?(x: number, z: number): Material | undefined;
  /** How far apart a BMX samples it, along z = 0. Defaults to 1. */
  readonly spacing?: number;
  /** A promise that no slope is steeper than this (rise/run), which spares a rover the search for cliffs. */
  readonly steepest?: number;
  /** The state that play can change. A context publishes it, so that snapshots hold it. */
  readonly blocks?: readonly (Float64Array | Uint32Array)[];
}

/** A terrain, or only its heights. */
export type TerrainSource = Terrain | Terrain["heightAt"];

export function isTerrain(given: unknown): given is TerrainSource {
  return typeof given === "function" || "heightAt" in Object(given);
}

/** A host's terrain, made to throw on a height or a material that would spoil the state. */
export function checkedTerrain(given: TerrainSource): Terrain {
  const terrain = ("heightAt" in Object(given) ? given : { heightAt: given }) as Terrain;
  const { materialAt, spacing, steepest, blocks } = terrain;
  if (typeof terrain.heightAt !== "function")
    throw new TypeError("Give terrain as a height function. Pass a height array through heightField.");
  if (materialAt !== undefined && typeof materialAt !== "function")
    throw new TypeError("Give a terrain's materialAt as a function of x and z.");
  if (!materialAt) checkSpelling(terrain);
  if (spacing !== undefined) checkSpacing(spacing);
  return {
    heightAt: (x, z, time) => checkHeight(terrain.heightAt(x, z, time), x, z),
    materialAt: materialAt && ((x, z) => checkMaterial(materialAt.call(terrain, x, z))),
    spacing,
    steepest,
    blocks,
  };
}

/** A terrain may have any fields of the host's, so only a function whose name is nearly `materialAt` is refused. */
function checkSpelling(terrain: object): void {
  for (const [name, value] of Object.entries(terrain)) {
    if (typeof value === "function" && /^mat[aeir]{3,5}l.{0,3}$/i.test(name))
      throw new TypeError(`The terrain's ${name} is never called. Name it materialAt.`);
  }
}

/** The terrain that a site was given, under the shared name or under its vehicle's own. */
export function terrainOption<T>(terrain: T | undefined, other: T | undefined, name: string): T | undefined {
  if (terrain !== undefined && other !== undefined)
    throw new TypeError(`terrain and ${name} are two names for one option. Give only one.`);
  return terrain ?? other;
}

export function checkSpacing(spacing: number): void {
  if (!(spacing > 0 && spacing < Infinity))
    throw new RangeError(`spacing is ${spacing}. Give a distance above 0.`);
}

function checkHeight(height: number, x: number, z: number): number {
  return Number.isFinite(height) ? height : refuseHeight(height, `x = ${x}, z = ${z}`);
}

export function refuseHeight(height: number, where: string): never {
  throw new RangeError(
    `The height at ${where} is ${height}. Give a finite height everywhere, past the edges too. A hole is a material with a holeDepth.`,
  );
}
