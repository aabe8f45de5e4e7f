export {
  type Clock,
  createClock,
  TICK_SECONDS,
  TICKS_PER_SECOND,
  ticksDue,
} from "./clock.ts";
export { hash, hashNumbers, hashText } from "./hash.ts";
export { createRandom, nextRandom, type Random, randomBetween } from "./random.ts";
export {
  createSimulation,
  type Simulation,
  type SimulationDefinition,
  type System,
  step,
} from "./simulation.ts";
export { type Difference, findDifference } from "./state/difference.ts";
export type { NumberArray } from "./state/fields.ts";
export { restore } from "./state/restore.ts";
export type { Snapshot } from "./state/sections.ts";
export { snapshot } from "./state/snapshot.ts";
export { findDesync, type SyncTest } from "./sync-test.ts";
export {
  createTimeline,
  recordedCommands,
  recordTick,
  seek,
  type TickInput,
  type Timeline,
} from "./timeline.ts";
