import type { BmxTuning } from "./stats.ts";

/** The `air` tune: pumping, popping, grabs, and landings that decide how much speed is kept. */
export const BMX_AIR = {
  topSpeed: 1000,
  pedal: 350,
  drag: 0.58,
  pump: 470,
  pumpLimit: 1300,
  pop: 90,
  boostCap: 1100,
  grabSeconds: 0.15,
  landingLoss: 0.3,
  landingCarry: 0.3,
  push: 760,
  pushSeconds: 0.3,
  roughPush: 0.75,
  grabPush: 0.4,
  ringPush: 0.5,
  repeatPush: 0.25,
} as const satisfies BmxTuning;
