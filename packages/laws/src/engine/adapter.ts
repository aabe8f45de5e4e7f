// All that the laws know of a physics engine: one round body, on fixed terrain, under gravity. y is up.
import type { Points } from "../line.ts";
import type { Vector } from "../recording.ts";

/** The same ground in three forms. Use whichever the engine takes. */
export interface Terrain {
  /** For two dimensions: `[x, y]`, by rising x. */
  readonly points: Points;
  /** For three: x, y and z of each vertex, and three indexes for each triangle, anticlockwise from above. */
  readonly vertices: readonly number[];
  readonly triangles: readonly number[];
  heightAt(x: number, z?: number): number;
}

/** What an adapter builds. In two dimensions every z is 0. */
export interface EngineScene {
  terrain: Terrain;
  /** Of the body's centre. It starts with no spin, and never inside the ground. */
  position: Required<Vector>;
  velocity: Required<Vector>;
  radius: number;
  /** Downward (units/s²). */
  gravity: number;
  /** Seconds a tick. */
  dt: number;
}

/** A push along each level axis, from -1 to 1. Its strength is the adapter's choice. */
export interface Push {
  x: number;
  z: number;
}

export interface BodyState {
  position: Vector;
  /** Units/s. */
  velocity: Vector;
}

/** A scene, built in an engine. */
export interface EngineWorld {
  /** Runs one tick. */
  step(push: Push): void;
  read(): BodyState;
  /** Saves the world, and gives a function that puts it back as it was. */
  save?(): () => void;
  /** Called when the laws have done with the world. */
  free?(): void;
}

/** How far a run may stray. Each is a length, in the engine's units. */
export interface Tolerances {
  /** Of the body's centre in the ground. */
  depth: number;
  /** Energy gained, as the height that it would lift the body. A thousandth of its kinetic energy is allowed too. */
  energy: number;
  /** Of the gap under a body on flat ground. */
  lift: number;
  /** Of a resting body from where it was put. */
  rest: number;
  /** Between two runs that should be one: a repeated one, a restored one, a mirrored one and a far one. */
  repeat: number;
  restore: number;
  mirror: number;
  far: number;
}

export interface Engine {
  dimensions: 2 | 3;
  create(scene: EngineScene): EngineWorld;
  /** The body's rough length, in the engine's units. Terrain, speeds and tolerances are scaled by it. */
  size?: number;
  /** How high the body's centre rests over the ground. 0 makes it a point. */
  radius?: number;
  gravity?: number;
  dt?: number;
  /** The fastest that a body is thrown (units/s), and the furthest that a world is moved from the origin. */
  topSpeed?: number;
  farthest?: number;
  /** How thick the wall is at its foot. */
  thinnest?: number;
  tolerances?: Partial<Tolerances>;
}
