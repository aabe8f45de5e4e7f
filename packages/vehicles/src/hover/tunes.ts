import type { HoverBikeName } from "./bikes.ts";
import type { BikeTuning } from "./stats.ts";

// biome-ignore format: a line for each mechanic
const AIR = {
  accel: 18, topSpeed: 32, drag: 0.1, angularDamping: 5, turnTorque: 7.5, lateralDrag: 5, hoverDamp: 8.5,
  airGravity: 0.46, airDrive: 0, airPitch: 5.5, levelSeconds: 0.35,
  leanRate: 8, dive: 1, tuckGain: 0, pump: 0.4, pumpCost: 0.02, surfPull: 2,
  landingWindow: 0.16, landingFill: 0.3, landingLoss: 0.15, fillSeconds: 2,
  trickRate: 8, trickFill: 0.12, crashLoss: 0.6,
  driftTurn: 1, driftCarry: 0.9, driftGrip: 0.6, driftArc: 0.55, driftBite: 0,
  tier1Charge: 0.7, tier2Charge: 1.2, tier3Charge: 2, tier1Turbo: 1.3, tier2Turbo: 1.45, tier3Turbo: 1.6,
  boost: 1.6, boostSeconds: 6, boostSkim: 0.9, startWindow: 0.35,
} as const satisfies BikeTuning;

/** The `air` tune of each bike: waves are pumped and ridden, flights are long, and tricks and corners fill the boost. */
// biome-ignore format: the bikes are easier to compare with their numbers in the same places
export const HOVER_AIR: Readonly<Record<HoverBikeName, BikeTuning>> = {
  racer: AIR,
  cruiser: { ...AIR },
  stunt: { ...AIR },
  scout: { ...AIR },
  sparrow: { ...AIR },
};
