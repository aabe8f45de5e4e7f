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
} as const satisfies StatTable;

export type BmxStatName = keyof typeof BMX_STATS;
export type BmxTuning = Partial<Record<BmxStatName, number>>;
export type BmxStats = Record<BmxStatName, Column>;

export function createBmxStats(capacity: number): BmxStats {
  return createStatColumns(capacity, BMX_STATS);
}
