// The game's own world, which knows nothing of Hangtime: pixels, y down, and Float32 components.
import { createWorld, type World } from "bitecs";

/** The highest entity id. */
export const CAPACITY = 32;

export interface Scene {
  world: World;
  Body: { x: Float32Array; y: Float32Array; angle: Float32Array };
  Lantern: object;
}

export function createScene(): Scene {
  const column = () => new Float32Array(CAPACITY + 1);
  return { world: createWorld(), Body: { x: column(), y: column(), angle: column() }, Lantern: {} };
}

/** The y of the ground, without end. It falls gently to the right, and its hills grow. */
export function hills(x: number): number {
  const size = Math.min(1, 0.3 + Math.abs(x) / 8000);
  return x / 9 + size * (62 * Math.sin(x / 125) + 50 * Math.sin(x / 410));
}
