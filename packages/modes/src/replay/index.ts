export { readReplayFile, writeReplayFile } from "./file.ts";
export { type LinkOptions, readLink, writeLink } from "./link.ts";
export { type Claim, type Replay, type Result, RULES, recordReplay } from "./replay.ts";
export { type Departure, verifyReplay } from "./verify.ts";
