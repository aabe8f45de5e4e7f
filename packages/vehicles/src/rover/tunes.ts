import type { RoverTuning } from "./stats.ts";

/** The `air` tune: crests launch, slopes give and take speed, and a flight is flown and landed. */
export const ROVER_AIR = {
  topSpeed: 20,
  accel: 8,
  motorFade: 0.85,
  drag: 0.8,
  gravity: 3.24,
  hopSpeed: 3.2,
  hopSlack: 0,
  airSteering: 0,
  turnRate: 1,
  crestLaunch: 1,
  slopePull: 1,
  thrust: 3,
  tiltRate: 1,
  trickRate: 5,
  trickPush: 2.5,
  repeatPush: 0.25,
  landingTolerance: 1,
  landingLoss: 0.45,
  landingCarry: 0.6,
} as const satisfies RoverTuning;
