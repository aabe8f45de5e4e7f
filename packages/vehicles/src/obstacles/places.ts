// An obstacle's place is in the store that the host draws from, in that store's units, so a write there is the truth.
import { hostTransformOf, type Transform } from "../components.ts";
import type { Frame } from "../frame/frame.ts";

type Numbers = { [entity: number]: number; readonly length: number };

export interface Places {
  /** The host's own Transform, or else the physics'. */
  readonly store: object;
  readonly x: Numbers;
  readonly y: Numbers;
  readonly z: Numbers;
  /** What one of the store's units is in metres: across the ground, and upward. */
  readonly size: number;
  readonly up: number;
  /** What one of the host's units is in the store's, and in metres. */
  readonly givenSize: number;
  readonly givenUp: number;
  readonly metres: number;
}

export function placesOf(ours: Transform, frame?: Frame): Places {
  const theirs = frame?.Transform ?? hostTransformOf(ours);
  const { x: size, y: up } = frame?.fromHost({ x: 1, y: 1 }) ?? { x: 1, y: 1 };
  const { x = ours.x, y = ours.y, z = ours.z } = theirs ?? {};
  return theirs
    ? { store: theirs, x, y, z, size, up, givenSize: 1, givenUp: 1, metres: size }
    : { store: ours, x, y, z, size: 1, up: 1, givenSize: size, givenUp: up, metres: size };
}

/** An obstacle's x and z (m). */
export function xOf({ x, size }: Places, entity: number): number {
  return x[entity] * size;
}

export function zOf({ z, size }: Places, entity: number): number {
  return z[entity] * size;
}
