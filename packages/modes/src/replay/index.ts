export { isReplayFile, readReplayFile, toReplayFile, writeReplayFile } from "./file.ts";
export { isLink, type LinkOptions, PLAY_ADDRESS, readLink, writeLink } from "./link.ts";
export {
  type Claim,
  createRecorder,
  type Recorder,
  type Replay,
  type Result,
  RULES,
  recordReplay,
} from "./replay.ts";
export { enactTrack, placementOnTrack, type Track } from "./track.ts";
export { type Departure, findDeparture, verifyReplay, whyUnchecked } from "./verify.ts";
