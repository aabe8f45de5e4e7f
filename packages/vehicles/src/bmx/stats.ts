import type { Column } from "../columns.ts";
import { createStatColumns, type StatTable } from "../stats.ts";

export const BMX_STATS = {
  gravity: { default: 620, min: 0.01, max: 1e6, unit: "units/s²" },
  /** Pedalling adds nothing past this speed. */
  topSpeed: { default: 506, min: 0, max: 1e6, unit: "units/s" },
  /** A floor, so that a rider never sticks on a climb. At 0 the bike may stop and roll backward. */
  minSpeed: { default: 25, min: 0, max: 1e6, unit: "units/s" },
  /** Ground that rises more steeply than this is a wall, and riding or flying into one is a crash. */
  wallGrade: { default: 5, min: 0.01, max: 1e9, unit: "rise/run" },
  pedal: { default: 240, min: 0, max: 1e6, unit: "units/s²" },
  brake: { default: 520, min: 0, max: 1e6, unit: "units/s²" },
  /** Acts on the ground only. */
  drag: { default: 0.18, min: 0, max: 100, unit: "1/s" },
  topSpin: { default: 9.5, min: 0, max: 100, unit: "rad/s" },
  spinUp: { default: 38, min: 0.1, max: 1e4, unit: "rad/s²" },
  /** How fast spin dies when it is released or opposed. */
  spinDown: { default: 130, min: 0.1, max: 1e4, unit: "rad/s²" },
  /** The most that the bike may differ from the ground at touchdown. */
  landingTolerance: { default: 0.7, min: 0, max: 3.2, unit: "rad" },
  /** A landing this near the ground's angle is perfect. */
  perfectTolerance: { default: 0.09, min: 0, max: 3.2, unit: "rad" },
  /** The push that a landed turn earns, and how long each turn keeps it up after a perfect landing. */
  push: { default: 240, min: 0, max: 1e6, unit: "units/s²" },
  pushSeconds: { default: 0.5, min: 0, max: 60, unit: "s" },
  /** The share of that time that any other landing earns. */
  roughPush: { default: 0.4, min: 0, max: 1, unit: "×" },
  remountSeconds: { default: 1.1, min: 0, max: 60, unit: "s" },

  /** The share of its speed that the worst landing short of a crash loses. */
  landingLoss: { default: 0, min: 0, max: 1, unit: "×" },
  /** The share of the speed that the ground would take, which the best landing keeps. */
  landingCarry: { default: 0, min: 0, max: 1, unit: "×" },
  /** The speed that a stroke gains for each radian of a dip, and the most that it gains in a second. */
  pump: { default: 0, min: 0, max: 1e6, unit: "units/s" },
  pumpLimit: { default: 400, min: 0, max: 1e6, unit: "units/s²" },
  /** Pumps and pushes fade to nothing at this speed, from three fifths of it. */
  boostCap: { default: 1e9, min: 1, max: 1e9, unit: "units/s" },
  /** How long a stroke lasts, and how long the button must be up before the next. */
  pumpSeconds: { default: 0.4, min: 0, max: 60, unit: "s" },
  pumpRest: { default: 0.2, min: 0, max: 60, unit: "s" },
  /** The upward speed that letting go at a lip adds, and how early or late that may be. */
  pop: { default: 0, min: 0, max: 1e6, unit: "units/s" },
  popWindow: { default: 0.18, min: 0.01, max: 60, unit: "s" },
  /** How long a grab must be held to count. At 0 there are no grabs. */
  grabSeconds: { default: 0, min: 0, max: 60, unit: "s" },
  /** The push for each kind of grab, and for each ring, as a share of a turn's. */
  grabPush: { default: 0, min: 0, max: 100, unit: "×" },
  ringPush: { default: 1, min: 0, max: 100, unit: "×" },
  /** The share of its push that a trick earns if the last flight with any tricks had it too. */
  repeatPush: { default: 1, min: 0, max: 1, unit: "×" },
  /** The speed that mud takes for each unit crossed. */
  mudDrag: { default: 0.5, min: 0, max: 100, unit: "1/s" },
  /** The share of pedal, brake and drag that acts on ice. */
  iceGrip: { default: 0.15, min: 0, max: 1, unit: "×" },
  padPush: { default: 600, min: 0, max: 1e6, unit: "units/s²" },
  /** The share of a wind that the bike feels. */
  windage: { default: 1, min: 0, max: 100, unit: "×" },

  /** Among obstacles: half of its length, and how near it must come to a can. */
  bodyRadius: { default: 20, min: 0, max: 1e6, unit: "units" },
  pickupRadius: { default: 40, min: 0, max: 1e6, unit: "units" },
  /** Losing more speed than this to a boulder or a post is a crash. */
  bumpTolerance: { default: 100, min: 0, max: 1e9, unit: "units/s" },
  /** Above 0, it bumps other bikes that do. */
  bumps: { default: 0, min: 0, max: 1, unit: "on/off" },
  /** Only bumps, forces and impulses feel it. */
  mass: { default: 80, min: 0.001, max: 1e9, unit: "kg" },
} as const satisfies StatTable;

export type BmxStatName = keyof typeof BMX_STATS;
export type BmxTuning = Partial<Record<BmxStatName, number>>;
export type BmxStats = Record<BmxStatName, Column>;

export function createBmxStats(capacity: number): BmxStats {
  return createStatColumns(capacity, BMX_STATS);
}
