export { isReplayFile, readReplayFile, toReplayFile, writeReplayFile } from "./file.ts";
export { isLink, type LinkOptions, readLink, writeLink } from "./link.ts";
export { type Claim, createRecorder, type Replay, type Result, RULES, recordReplay } from "./replay.ts";
export { enactTrack, placementOnTrack } from "./track.ts";
export { type Departure, findDeparture, verifyReplay, whyUnchecked } from "./verify.ts";
