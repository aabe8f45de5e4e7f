import { type Column, createColumns } from "../columns.ts";
import { createVehicleComponents, type SharedComponents, type VehicleComponents } from "../components.ts";
import type { ObstacleEvent } from "../obstacles/events.ts";
import { TOUCH, type Touch } from "../obstacles/touch.ts";
import type { FallEvent } from "../terrain/holes.ts";
import type { TurnTrick } from "../tricks.ts";
import { createRoverStats, type RoverStats } from "./stats.ts";

/** A rover's motion. It travels along its heading, unless it is pushed. */
export interface Rover extends Touch {
  /** Of the wheels, over the x/z plane: negative in reverse (m/s). */
  speed: Column;
  /** To the right, after a push from the side. On the ground it dies at the rate of `brake` (m/s). */
  skid: Column;
  /** What obstacles left of that in the last step (m/s). */
  groundSpeed: Column;
  /** The heading as a unit vector. */
  forwardX: Column;
  forwardZ: Column;
  /** In the air: upward (m/s). */
  vy: Column;
  /** The ground's slope along the heading, as last felt by a rover with `slopePull` or `crestLaunch` (rise/run). */
  grade: Column;
  /** 1 in a flight that a crest began, until a hop has been added to it. */
  mayHop: Column;
  /** 1 while the thruster burns. */
  thrusting: Column;
  /** A bit for each of `TURN_TRICKS` in the last flight that was landed with any. */
  lastTricks: Column;
  /** Time until a crash is over (s). */
  tumblingFor: Column;
  /** Time until a crater lets go (s). */
  stalledFor: Column;
  /** 1 from when a crater that is an entity holds it, until it has left. */
  inCrater: Column;
  /** How squarely it met a boulder, a cliff or the rim in this step, from 0 (not at all) to 1 (head on). */
  scrape: Column;
  /** 1 if the hop button was down in the last step, so that one press is one hop. */
  hopHeld: Column;
  /** How many steps it has been driven. */
  ticks: Column;
  /** In a hop: the last place below it with room for the hull. On a host's terrain, also where it last stood (m). */
  freeX: Column;
  freeZ: Column;
  /** 1 from when it sinks below the rim of a hole until it is no longer over one. */
  inHole: Column;
  /** A disc in which there is nothing to meet, so that most steps search nothing (m). */
  clearX: Column;
  clearZ: Column;
  clearRadius: Column;
}

export interface RoverComponents extends VehicleComponents {
  Rover: Rover;
  RoverStats: RoverStats;
}

/** How a flight ended. Only a rover whose `landingTolerance` can be exceeded has its landings judged. */
export interface RoverLanding {
  /** The length of the flight (s). */
  seconds: number;
  /** How far the hull's pitch and roll were from the ground's (rad). */
  miss: number;
  perfect: boolean;
  /** From 0, at the edge of a crash, to 1. */
  quality: number;
  /** Whole turns. Positive flips are backward, and positive rolls are to the right. */
  flips: number;
  rolls: number;
  /** Its tricks that the last flight with any had too. */
  repeats: TurnTrick[];
}

export type RoverEvent =
  | FallEvent
  | { type: "hop"; entity: number; x: number; z: number }
  | { type: "launch"; entity: number; x: number; z: number }
  | ({ type: "land"; entity: number; x: number; z: number; crater: boolean } & Partial<RoverLanding>)
  | { type: "crash"; entity: number; x: number; z: number; miss: number }
  | { type: "stall"; entity: number; seconds: number }
  | ObstacleEvent;

export function createRover(capacity: number): Rover {
  return createColumns(capacity, [
    "speed",
    "skid",
    "groundSpeed",
    "forwardX",
    "forwardZ",
    "vy",
    "grade",
    "mayHop",
    "thrusting",
    "lastTricks",
    "tumblingFor",
    "stalledFor",
    "inCrater",
    "scrape",
    "hopHeld",
    "ticks",
    "freeX",
    "freeZ",
    "inHole",
    "clearX",
    "clearZ",
    "clearRadius",
    ...TOUCH,
  ]);
}

/** All that RoverDriveSystem needs. Pass the stores that other vehicles already use as `shared`. */
export function createRoverComponents(capacity: number, shared?: SharedComponents): RoverComponents {
  return Object.assign(createVehicleComponents(capacity, shared), {
    Rover: createRover(capacity),
    RoverStats: createRoverStats(capacity),
  });
}
