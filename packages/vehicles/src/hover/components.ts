import { type Column, createColumns } from "../columns.ts";
import { createVehicleComponents, type SharedComponents, type VehicleComponents } from "../components.ts";
import type { ObstacleEvent } from "../obstacles/events.ts";
import { TOUCH, type Touch } from "../obstacles/touch.ts";
import type { FallEvent } from "../terrain/holes.ts";
import type { Turns, TurnTrick } from "../tricks.ts";
import { type BikeStats, createBikeStats } from "./stats.ts";

/** The body that bumps: a level segment along the heading, thickened by a radius (m). */
export const HOVER_CAPSULE = { length: 0.6, radius: 0.45 } as const;

/** Where one probe is, and what it last read. */
export interface HoverProbe {
  /** From the centre: forward for the bow and stern, to the right for port and starboard (m). */
  offset: Column;
  /** Where it last read a surface that may be steep (m). */
  x: Column;
  z: Column;
  /** The height of the surface below it, and its own height over that (m). */
  surface: Column;
  clearance: Column;
  /** How fast the clearance is growing (m/s). */
  rate: Column;
  /** What it pushed with in the last step (m/s²). */
  lift: Column;
}

export type HoverProbes = readonly [
  bow: HoverProbe,
  stern: HoverProbe,
  port: HoverProbe,
  starboard: HoverProbe,
];

export const BOW = 0;
export const STERN = 1;
export const PORT = 2;
export const STARBOARD = 3;

/** A hover bike's motion, and what its rider is up to. */
export interface Hover extends Touch {
  /** m/s. */
  vx: Column;
  vy: Column;
  vz: Column;
  /** The heading as a unit vector, and how fast it turns (rad/s). */
  forwardX: Column;
  forwardZ: Column;
  yawRate: Column;
  /** The hull's rise over run toward the bow and toward starboard, and their rates (1/s). */
  bowTilt: Column;
  sideTilt: Column;
  bowTiltRate: Column;
  sideTiltRate: Column;
  /** The surface's rise over run toward the bow. */
  slope: Column;
  /** How much further the hull must move to be clear of the last steep ground that a probe crossed (m). */
  steepFor: Column;
  /** 1 from when it sinks below the rim of a hole until it is no longer over one. */
  inHole: Column;
  /** The rider's lean, from -1 to 1, and what it is worth as a tuck, from -0.5 to 1. */
  lean: Column;
  tuck: Column;
  /** The way that a drift is turning, 1 or -1, or 0 out of one; and how long it has charged (s). */
  driftWay: Column;
  driftCharge: Column;
  /** The running mini-turbo's factor on the cap, and its time left (s). */
  turbo: Column;
  turboFor: Column;
  /** The boost meter, from 0 to 1, and 1 while it is being spent. */
  meter: Column;
  boosting: Column;
  /** How fast the surface is lifting the bike, or lately was, which is what a pump adds to (m/s). */
  face: Column;
  /** 1 while the stick is pulled back, and the time until it can pump again (s). */
  pulling: Column;
  pumpRest: Column;
  /** What leaning in is adding to the speed, or taking from it (m/s²). */
  surf: Column;
  /** How far the heading has swung from where it has lately been (rad). */
  swing: Column;
  /** What the present press of `drift` is for: one of `PRESS`. */
  press: Column;
  /** The turns begun in this flight, or the last: backward, and to the right. */
  flips: Column;
  rolls: Column;
  /** What is left of the present one, with the same signs (rad). */
  flipLeft: Column;
  rollLeft: Column;
  /** A bit for each of `TURN_TRICKS` in the last flight that was landed with any. */
  lastTricks: Column;
  /** The time left for a timed start (s). */
  startFor: Column;
}

/** In the last two the stick chooses a trick, and neither steers nor aims. `waiting` is for the last turn to end. */
export const PRESS = { none: 0, drift: 1, waiting: 2, trick: 3 } as const;

/** What the landing of a bike that can do tricks says too. `repeats` are those that the last flight with any had. */
export type LandedTricks = Turns & { repeats: TurnTrick[] };

export interface HoverComponents extends VehicleComponents {
  Hover: Hover;
  HoverProbes: HoverProbes;
  BikeStats: BikeStats;
}

/** `miss` is the hull's pitch less the surface's: positive is nose high. `quality` runs from 0 to 1. */
export type HoverEvent =
  | FallEvent
  | { type: "launch"; entity: number; x: number; z: number; speed: number }
  | ({ type: "land"; entity: number } & Record<"x" | "z" | "seconds" | "miss" | "quality", number> &
      Partial<LandedTricks>)
  | { type: "crash"; entity: number; x: number; z: number }
  | { type: "pump"; entity: number; lift: number }
  | { type: "trick"; entity: number; name: TurnTrick }
  | { type: "start"; entity: number; early: boolean }
  | { type: "charge"; entity: number; tier: number }
  | { type: "turbo"; entity: number; tier: number }
  | { type: "boost"; entity: number }
  | ObstacleEvent;

export type EmitHover = (event: HoverEvent) => void;

export function createHoverProbes(capacity: number): HoverProbes {
  const probe = (): HoverProbe =>
    createColumns(capacity, ["offset", "x", "z", "surface", "clearance", "rate", "lift"]);
  return [probe(), probe(), probe(), probe()];
}

export function createHover(capacity: number): Hover {
  // biome-ignore format: grouped as in the interface
  return createColumns(capacity, [
    "vx", "vy", "vz", "forwardX", "forwardZ", "yawRate",
    "bowTilt", "sideTilt", "bowTiltRate", "sideTiltRate", "slope", "steepFor", "inHole",
    "lean", "tuck", "driftWay", "driftCharge", "turbo", "turboFor", "meter", "boosting",
    "face", "pulling", "pumpRest", "surf", "swing",
    "press", "flips", "rolls", "flipLeft", "rollLeft", "lastTricks", "startFor",
    ...TOUCH,
  ]);
}

/** All that the hover systems need. Pass the stores that other vehicles already use as `shared`. */
export function createHoverComponents(capacity: number, shared?: SharedComponents): HoverComponents {
  return Object.assign(createVehicleComponents(capacity, shared), {
    Hover: createHover(capacity),
    HoverProbes: createHoverProbes(capacity),
    BikeStats: createBikeStats(capacity),
  });
}
