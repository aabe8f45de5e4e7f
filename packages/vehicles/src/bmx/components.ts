import { type Column, createColumns } from "../columns.ts";
import { createVehicleComponents, type VehicleComponents } from "../components.ts";
import { type BmxStats, createBmxStats } from "./stats.ts";

/** A BMX's motion. It is a point on the ground, or on a parabola. */
export interface Bmx {
  /** On the ground: along it, negative when rolling backward (units/s). */
  speed: Column;
  /** In the air: velocity (units/s). `vy` is also the fall down a wall's face. */
  vx: Column;
  vy: Column;
  /** In the air: anticlockwise (rad/s). */
  spin: Column;
  /** Time until a crashed rider is back on (s). */
  downFor: Column;
  /** Time left of the push for a landed turn (s). */
  pushFor: Column;
  /** The piece of ground last seen below. Only a hint: a host may move the bike and leave it. */
  piece: Column;
  /** How far into this step the bike took off, or 0 if it did not (s). */
  launchedAfter: Column;
  /** How far into this step the bike touched down, or 0 if it did not (s). */
  landedAfter: Column;
}

export interface BmxComponents extends VehicleComponents {
  Bmx: Bmx;
  BmxStats: BmxStats;
}

/**
 * x is the exact point, and `miss` is the bike's angle less the ground's, in [-π, π): positive is nose high.
 * A crash into a wall has `wall`.
 */
export type BmxEvent =
  | { type: "launch"; entity: number; x: number; speed: number }
  | {
      type: "land";
      entity: number;
      x: number;
      turns: number;
      backward: boolean;
      miss: number;
      perfect: boolean;
    }
  | { type: "crash"; entity: number; x: number; speed: number; miss: number; wall?: true };

export function createBmx(capacity: number): Bmx {
  return createColumns(capacity, [
    "speed",
    "vx",
    "vy",
    "spin",
    "downFor",
    "pushFor",
    "piece",
    "launchedAfter",
    "landedAfter",
  ]);
}

/** All that the BMX systems need. Pass the stores that other vehicles already use as `shared`. */
export function createBmxComponents(capacity: number, shared?: Partial<VehicleComponents>): BmxComponents {
  return Object.assign(createVehicleComponents(capacity, shared), {
    Bmx: createBmx(capacity),
    BmxStats: createBmxStats(capacity),
  });
}
