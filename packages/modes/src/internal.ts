// What Hangtime's own packages and apps share beyond the public API. It may change in any release.

export { pointsFor } from "./bmx/rules.ts";
export { mergeInputs, writeControls } from "./command.ts";
export { fingerprint } from "./fingerprint.ts";
export { BUOY_RADIUS, buoysOf, type CircuitGate, gatesAround } from "./hover/circuit.ts";
export { lapsOf } from "./hover/course.ts";
export { nextGate, placeInRace } from "./hover/laps.ts";
export { countTicks, toCommands, toHeldInputs } from "./inputs.ts";
export { type Driver, drive, driverFor, driveTick } from "./play.ts";
export { isReplayFile, toReplayFile } from "./replay/file.ts";
export { isLink, PLAY_ADDRESS } from "./replay/link.ts";
export { createRecorder } from "./replay/replay.ts";
export { enactTrack, placementOnTrack } from "./replay/track.ts";
export { findDeparture, whyUnchecked } from "./replay/verify.ts";
export { hasFinish } from "./solver/solve.ts";
