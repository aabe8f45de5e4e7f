import type { BmxTuning } from "./stats.ts";

/** The `air` tune: pumping, popping, grabs, and landings that decide how much speed is kept. */
export const BMX_AIR = {
  topSpeed: 490,
  pedal: 400,
  drag: 0.16,
  pump: 200,
  pumpLimit: 700,
  pop: 90,
  boostCap: 1000,
  grabSeconds: 0.15,
  landingLoss: 0.3,
  landingCarry: 0.45,
  push: 620,
  pushSeconds: 0.3,
  roughPush: 0.6,
  grabPush: 0.3,
} as const satisfies BmxTuning;
