import { type Column, createColumns } from "../columns.ts";
import { createVehicleComponents, type SharedComponents, type VehicleComponents } from "../components.ts";
import { createRoverStats, type RoverStats } from "./stats.ts";

/** A rover's motion. It always travels along its heading. */
export interface Rover {
  /** Of the wheels: negative in reverse (m/s). */
  speed: Column;
  /** What obstacles left of that in the last step (m/s). */
  groundSpeed: Column;
  /** The heading as a unit vector. */
  forwardX: Column;
  forwardZ: Column;
  /** In a hop: upward (m/s). */
  vy: Column;
  /** Time until a crater lets go (s). */
  stalledFor: Column;
  /** How squarely it met a boulder, a cliff or the rim in this step, from 0 (not at all) to 1 (head on). */
  scrape: Column;
  /** 1 if the hop button was down in the last step, so that one press is one hop. */
  hopHeld: Column;
  /** How many steps it has been driven. */
  ticks: Column;
  /** In a hop: the last place below it with room for the hull (m). */
  freeX: Column;
  freeZ: Column;
  /** A disc in which there is nothing to meet, so that most steps search nothing (m). */
  clearX: Column;
  clearZ: Column;
  clearRadius: Column;
}

export interface RoverComponents extends VehicleComponents {
  Rover: Rover;
  RoverStats: RoverStats;
}

/** A can's `id` is its index in the route, and its x and z are the can's own. */
export type RoverEvent =
  | { type: "hop"; entity: number; x: number; z: number }
  | { type: "land"; entity: number; x: number; z: number; crater: boolean }
  | { type: "stall"; entity: number; seconds: number }
  | { type: "can"; entity: number; id: number; x: number; z: number };

export function createRover(capacity: number): Rover {
  return createColumns(capacity, [
    "speed",
    "groundSpeed",
    "forwardX",
    "forwardZ",
    "vy",
    "stalledFor",
    "scrape",
    "hopHeld",
    "ticks",
    "freeX",
    "freeZ",
    "clearX",
    "clearZ",
    "clearRadius",
  ]);
}

/** All that RoverDriveSystem needs. Pass the stores that other vehicles already use as `shared`. */
export function createRoverComponents(capacity: number, shared?: SharedComponents): RoverComponents {
  return Object.assign(createVehicleComponents(capacity, shared), {
    Rover: createRover(capacity),
    RoverStats: createRoverStats(capacity),
  });
}
