import type { HoverBikeName } from "./bikes.ts";
import type { BikeTuning } from "./stats.ts";

// biome-ignore format: a line for each mechanic
const RACER = {
  accel: 20, topSpeed: 31, drag: 0.12, angularDamping: 5, turnTorque: 9.5, lateralDrag: 5.5, hoverDamp: 8.5,
  airGravity: 0.46, airDrive: 0, airGrip: 0.9, airPitch: 5.5, levelSeconds: 0.35, levelTilt: 0.12,
  leanRate: 8, dive: 1, tuckGain: 0, pump: 0.45, pumpCost: 0.015, surfPull: 2,
  landingWindow: 0.1, landingFill: 0.6, landingLoss: 0.45, fillSeconds: 2.6,
  trickRate: 8, trickFill: 0.12, trickPush: 3, crashLoss: 0.6,
  driftTurn: 1, driftCarry: 0.9, driftGrip: 0.6, driftArc: 0.45, driftBite: 0,
  tier1Charge: 0.75, tier2Charge: 1.2, tier3Charge: 2, tier1Seconds: 0.7, tier2Seconds: 1.6, tier1Turbo: 1.2, tier2Turbo: 1.45, tier3Turbo: 1.6,
  boost: 1.95, boostSeconds: 6, boostSkim: 0.9, startWindow: 0.35,
} as const satisfies BikeTuning;

/** The `air` tune of each bike: waves are pumped and ridden, flights are long, and landings and tricks fill the boost. */
// biome-ignore format: a line for each bike
export const HOVER_AIR: Readonly<Record<HoverBikeName, BikeTuning>> = {
  racer: RACER,
  cruiser: { ...RACER, topSpeed: 36, accel: 18.5, turnTorque: 11.2, lateralDrag: 4.8, trickRate: 7.5, trickPush: 2.6, boost: 1.75, surfPull: 1.2 },
  stunt: { ...RACER, topSpeed: 30.5, turnTorque: 8.5, trickRate: 9.5, trickPush: 4, trickFill: 0.14, boostSeconds: 5.7, boost: 1.87, surfPull: 1.6 },
  scout: { ...RACER, turnTorque: 13, trickRate: 7.5, surfPull: 3, boostSkim: 1, boost: 1.85 },
  sparrow: { ...RACER, topSpeed: 29, accel: 22.5, turnTorque: 8, lateralDrag: 6.5, landingWindow: 0.13, tier2Seconds: 2, boost: 1.8, surfPull: 1.6 },
};
