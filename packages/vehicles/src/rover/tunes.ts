import type { RoverTuning } from "./stats.ts";

/** The `air` tune: crests launch, slopes give and take speed, and a flight is flown and landed. */
export const ROVER_AIR = {
  topSpeed: 22,
  accel: 7,
  motorFade: 0.96,
  drag: 0.9,
  gravity: 4,
  hopSpeed: 3.2,
  hopSlack: 0,
  hopWindow: 0.25,
  airSteering: 0,
  turnRate: 1,
  craterStallSeconds: 1.2,
  crestLaunch: 1,
  slopePull: 1,
  thrust: 3.8,
  tiltRate: 1.4,
  tiltLimit: 0.7,
  trickRate: 4.8,
  trickPush: 1.4,
  repeatPush: 0.15,
  landingTolerance: 1.15,
  landingLoss: 0.5,
  landingCarry: 0.75,
} as const satisfies RoverTuning;
