import type { Column } from "../columns.ts";
import { createStatColumns, type StatTable } from "../stats.ts";

export const ROVER_STATS = {
  topSpeed: { default: 15, min: 0, max: 1e6, unit: "m/s" },
  reverseSpeed: { default: 6, min: 0, max: 1e6, unit: "m/s" },
  accel: { default: 6, min: 0, max: 1e9, unit: "m/s²" },
  brake: { default: 14, min: 0, max: 1e9, unit: "m/s²" },
  /** Slows a rover that is going faster than its throttle asks. It acts on the ground only. */
  drag: { default: 3, min: 0, max: 1e9, unit: "m/s²" },
  /** Slows a rover that meets a boulder or the rim head on. A glancing touch costs less. */
  scrapeDrag: { default: 2, min: 0, max: 100, unit: "1/s" },
  turnRate: { default: 1.3, min: 0, max: 100, unit: "rad/s" },
  /** Steering has all of its authority from this speed up. */
  rollingSpeed: { default: 4, min: 0.01, max: 1e6, unit: "m/s" },
  restSteering: { default: 0.4, min: 0, max: 1, unit: "×" },
  airSteering: { default: 0.2, min: 0, max: 1, unit: "×" },
  bodyRadius: { default: 1.9, min: 0, max: 1e6, unit: "m" },
  pickupRadius: { default: 4, min: 0, max: 1e6, unit: "m" },
  gravity: { default: 1.62, min: 0.01, max: 1e6, unit: "m/s²" },
  /** Upward. On the flat a hop lasts 2 · hopSpeed / gravity. */
  hopSpeed: { default: 2.43, min: 0.01, max: 1e4, unit: "m/s" },
  /** A hop's climb is read from the pitch. If that is wrong by this many times `hopSpeed`, the true climb is used. */
  hopSlack: { default: 0.5, min: 0, max: 1e12, unit: "×" },
  /** How far forward a rover that lands or is placed in a boulder may be moved, to find room. */
  landingGain: { default: 0, min: 0, max: 1e9, unit: "m" },
  /** Ground that rises or drops more steeply than this, over a metre, is a cliff. */
  cliffGrade: { default: 1.5, min: 0.01, max: 1e9, unit: "rise/run" },
  craterStallSeconds: { default: 2.5, min: 0, max: 3600, unit: "s" },

  /** The share of a crest's curvature that counts toward a launch: 1 is a free body, and at 0 only a hop leaves the ground. */
  crestLaunch: { default: 0, min: 0, max: 1, unit: "×" },
  /** The share of gravity that acts along a slope. Above 0, speed also follows the ground through bends and landings. */
  slopePull: { default: 0, min: 0, max: 10, unit: "×" },
  /** The share of `accel` that is gone at `topSpeed`, so that a climb can slow a rover at full throttle. */
  motorFade: { default: 0, min: 0, max: 1, unit: "×" },
  /** A press this soon after a launch still hops. After it, the button fires the thruster. */
  hopWindow: { default: 0.2, min: 0, max: 60, unit: "s" },
  /** It pushes along the hull's own up, so a tilt aims it. */
  thrust: { default: 0, min: 0, max: 1e6, unit: "m/s²" },
  /** How fast the throttle pitches a flying rover and the steering banks it, and how far. */
  tiltRate: { default: 0, min: 0, max: 100, unit: "rad/s" },
  tiltLimit: { default: 0.5, min: 0, max: 1.5, unit: "rad" },
  /** How fast it flips or rolls while `drift` is held. A turn that is let go is finished or undone at half of this. */
  trickRate: { default: 0, min: 0, max: 100, unit: "rad/s" },
  /** The speed that each turn earns in the best landing. */
  trickPush: { default: 0, min: 0, max: 1e6, unit: "m/s" },
  /** The share of that for a trick that the last flight with any had too. */
  repeatPush: { default: 1, min: 0, max: 1, unit: "×" },
  /** The most that the hull may differ from the ground at touchdown. Above 4.5, no landing is a crash. */
  landingTolerance: { default: 10, min: 0, max: 10, unit: "rad" },
  /** A landing this near the ground's tilt is perfect. */
  perfectTolerance: { default: 0.12, min: 0, max: 10, unit: "rad" },
  /** The share of its speed that the worst landing short of a crash loses. */
  landingLoss: { default: 0, min: 0, max: 1, unit: "×" },
  /** The share of the speed that the ground would take, which the best landing keeps. */
  landingCarry: { default: 0, min: 0, max: 1, unit: "×" },
  /** How long a crash takes the controls away. The rover slides to a stop in that time. */
  tumbleSeconds: { default: 1.2, min: 0, max: 60, unit: "s" },

  /** Above 0, it bumps other rovers that do. */
  bumps: { default: 0, min: 0, max: 1, unit: "on/off" },
  /** Only bumps, forces and impulses feel it. */
  mass: { default: 700, min: 0.001, max: 1e9, unit: "kg" },
} as const satisfies StatTable;

export type RoverStatName = keyof typeof ROVER_STATS;
export type RoverTuning = Partial<Record<RoverStatName, number>>;
export type RoverStats = Record<RoverStatName, Column>;

export function createRoverStats(capacity: number): RoverStats {
  return createStatColumns(capacity, ROVER_STATS);
}
