import type { Frame } from "../modes/view.ts";
import { ease } from "./motion.ts";
import type { Point } from "./shapes.ts";

/** A jolt to the picture, which dies away. */
export interface Shake {
  /** How far the picture jumps (CSS pixels). */
  jolt(pixels: number): void;
  /** Where the picture is in this frame. Call it once a frame. */
  offset(frame: Frame): Point;
}

/** How fast it dies (1/s), and how fast it swings along each axis (rad/s). */
const DECAY = 9;
const SWING = { x: 61, y: 83 };

export function createShake(): Shake {
  let reach = 0;
  return {
    jolt(pixels: number): void {
      reach = pixels;
    },
    offset({ seconds, time, reducedMotion }: Frame): Point {
      reach = reducedMotion ? 0 : ease(reach, 0, DECAY, seconds);
      return { x: reach * Math.sin(SWING.x * time), y: reach * Math.sin(SWING.y * time) };
    },
  };
}
