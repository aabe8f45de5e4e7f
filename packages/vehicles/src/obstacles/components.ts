import { type Column, createColumns } from "../columns.ts";
import type { Transform } from "../components.ts";

export const OBSTACLE_KINDS = ["can", "boulder", "post", "crater", "pad"] as const;
export type ObstacleKind = (typeof OBSTACLE_KINDS)[number];

/** Something round that vehicles meet. Its place is in its Transform. */
export interface Obstacle {
  /** Counts `OBSTACLE_KINDS` from 1. It is 0 where there is no obstacle. */
  kind: Column;
  /** m. */
  radius: Column;
  height: Column;
  /** 1 if it was given no y. It then stands on the ground, for as long as its Transform's y is 0. */
  onGround: Column;
  /** A pad raises a vehicle's forward and upward speeds to these (m/s). */
  speed: Column;
  lift: Column;
  /** 1 once a can has been taken. Write 0 to put it back. */
  taken: Column;
  /** 1 if its Transform is read in every step. */
  moving: Column;
  /** A faster move is a jump, which sweeps nothing on the way (m/s). */
  topSpeed: Column;
  /** Its move in the last step (m). */
  fromX: Column;
  fromZ: Column;
  toX: Column;
  toZ: Column;
}

export interface ObstacleComponents {
  Transform: Transform;
  Obstacle: Obstacle;
}

export function createObstacle(capacity: number): Obstacle {
  // biome-ignore format: grouped as in the interface
  return createColumns(capacity, [
    "kind", "radius", "height", "onGround", "speed", "lift", "taken",
    "moving", "topSpeed", "fromX", "fromZ", "toX", "toZ",
  ]);
}
