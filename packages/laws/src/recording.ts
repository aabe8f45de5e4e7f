// What one trial really did. Nothing is kept during a search: the smallest case is run again, with recording on.
import type { Points } from "./line.ts";

/** y is up. In two dimensions z is left out, or 0. */
export interface Vector {
  x: number;
  y: number;
  z?: number;
}

/** Something that stands on the terrain. It is seen from the side in two dimensions, and from above in three. */
export type Prop = { name: string } & ({ line: Points } | { circle: readonly number[] });

/** What a path is drawn in. */
export interface Scenery {
  /** In two dimensions, `[x, y]` points by rising x. In three, the height at a place and a tick. */
  ground: Points | ((x: number, z: number, tick: number) => number);
  /** In two dimensions, the exact height, if the points only stand for a curve. */
  heightAt?(x: number): number;
  /** Of the body. */
  radius?: number;
  /** Seconds a tick. */
  dt?: number;
  props?: readonly Prop[];
  /** Each x and each z at which two pieces of the ground meet. */
  seams?: { x: readonly number[]; z: readonly number[] };
  /** Paths are drawn together if they share a scenery, or if their sceneries share this. */
  id?: string;
}

export interface Pose extends Required<Vector> {
  tick: number;
}

export interface Path {
  name: string;
  scenery: Scenery;
  poses: Pose[];
}

export interface Sample {
  tick: number;
  value: number;
  min: number;
  max: number;
}

export interface Recording {
  paths: Path[];
  /** The path that moved last, which is the one that a breach is about. */
  latest?: Path;
  /** By name, since the last path began. */
  quantities: Map<string, Sample[]>;
  /** What the check threw. */
  error?: unknown;
}

export type Tracer = (tick: number, position: Vector) => void;

/** A law may make thousands of runs in one trial. */
const MOST_PATHS = 8;

/** A check is synchronous, so there is one at a time, and no law has to pass it along. */
let current: Recording | undefined;

export function record(check: () => void): Recording {
  const [outer, recording]: [Recording | undefined, Recording] = [
    current,
    { paths: [], quantities: new Map() },
  ];
  current = recording;
  try {
    check();
  } catch (error) {
    recording.error = error;
  }
  current = outer;
  return recording;
}

export function isRecording(): boolean {
  return current !== undefined;
}

/** Begins a path for a failure's page. Call what it returns with the body's position after each tick. */
export function tracePath(scenery: Scenery, name = "the body"): Tracer {
  const recording = current;
  if (!recording) return () => {};
  const path: Path = { name, scenery, poses: [] };
  recording.paths = [...recording.paths.slice(1 - MOST_PATHS), path];
  recording.quantities.clear();
  return (tick, { x, y, z = 0 }) => {
    path.poses.push({ tick, x, y, z });
    recording.latest = path;
  };
}

export function recordSample(what: string, tick: number, value: number, min: number, max: number): void {
  if (!current) return;
  const samples = current.quantities.get(what);
  const sample = { tick, value, min, max };
  // If time has gone back, this is another run.
  if (samples && samples[samples.length - 1].tick <= tick) samples.push(sample);
  else current.quantities.set(what, [sample]);
}
