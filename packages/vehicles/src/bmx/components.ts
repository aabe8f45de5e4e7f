import { type Column, createColumns } from "../columns.ts";
import { createVehicleComponents, type SharedComponents, type VehicleComponents } from "../components.ts";
import type { ObstacleEvent } from "../obstacles/events.ts";
import { TOUCH, type Touch } from "../obstacles/touch.ts";
import { type BmxStats, createBmxStats } from "./stats.ts";
import type { Grab, Trick } from "./tricks.ts";

/** A BMX's motion. It is a point on the ground, or on a parabola. */
export interface Bmx extends Touch {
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
  /** 1 on a deck, and in the air after leaving one. */
  onDeck: Column;
  /** 1 after a fall into a gap, or a crash at a built wall or in a loop, until the bike is placed again. */
  stranded: Column;
  /** The radius of the loop that it is in, or 0, and the x of the way in (units). */
  loopRadius: Column;
  loopAt: Column;
  /** After a drop from a loop: how long the whole fall lasts (s). */
  dropSeconds: Column;
  /** How long the button has been held on the ground, and what is left of the pump's stroke (s). */
  crouchedFor: Column;
  strokeFor: Column;
  /** Time until the legs can pump again, and time left in which a take-off is a pop (s). */
  restFor: Column;
  popFor: Column;
  /** How long the button has been held in the air (s). */
  reachedFor: Column;
  /** The grab that is being held, counting `GRABS` from 1, or 0. */
  grab: Column;
  /** In this flight: a bit for each of `GRABS` that was held long enough, and the rings passed. */
  grabbed: Column;
  rings: Column;
  /** A bit for each of `TRICKS` in the last flight that was landed with any. */
  lastTricks: Column;
  /** How long it has been among obstacles (s). */
  clock: Column;
}

export interface BmxComponents extends VehicleComponents {
  Bmx: Bmx;
  BmxStats: BmxStats;
}

/**
 * x is the exact point, and `miss` is the bike's angle less the ground's, in [-π, π): positive is nose high.
 * A landing's `quality` runs from 0, at the edge of a crash, to 1. `seconds`, `grabs` and `rings` are of its flight,
 * and `repeats` are its tricks that the last flight with any had too.
 */
export type BmxEvent =
  | ObstacleEvent
  | { type: "launch"; entity: number; x: number; speed: number }
  | {
      type: "land";
      entity: number;
      x: number;
      turns: number;
      backward: boolean;
      miss: number;
      perfect: boolean;
      quality: number;
      seconds: number;
      grabs: Grab[];
      rings: number;
      repeats: Trick[];
    }
  | { type: "crash"; entity: number; x: number; speed: number; miss: number; hazard?: Hazard }
  | { type: "pop"; entity: number; x: number; strength: number }
  | { type: "grab"; entity: number; x: number; grab: Grab }
  | { type: "ring"; entity: number; x: number; y: number }
  | { type: "loop"; entity: number; x: number };

/** What a crash was due to, if not to the bike's angle. */
export type Hazard = "wall" | "gap" | "loop" | "grab";

export function createBmx(capacity: number): Bmx {
  // biome-ignore format: grouped as in the interface
  return createColumns(capacity, [
    "speed", "vx", "vy", "spin", "downFor", "pushFor", "piece", "launchedAfter", "landedAfter",
    "onDeck", "stranded", "loopRadius", "loopAt", "dropSeconds",
    "crouchedFor", "strokeFor", "restFor", "popFor", "reachedFor", "grab", "grabbed", "rings", "lastTricks",
    "clock", ...TOUCH,
  ]);
}

/** All that the BMX systems need. Pass the stores that other vehicles already use as `shared`. */
export function createBmxComponents(capacity: number, shared?: SharedComponents): BmxComponents {
  return Object.assign(createVehicleComponents(capacity, shared), {
    Bmx: createBmx(capacity),
    BmxStats: createBmxStats(capacity),
  });
}
