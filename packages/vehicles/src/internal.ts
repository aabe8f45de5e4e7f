// What Hangtime's own packages and apps share beyond the public API. It may change in any release.

export { checkNames, checkStep } from "./checks.ts";
export { COUNTER_STEER, driftArcOf } from "./hover/drift.ts";
export { bucketAt, bucketsFor, bucketsUnder } from "./hover/squares.ts";
export { forecastArc } from "./rover/forecast.ts";
export { hopLift } from "./rover/hop.ts";
export { isTerrain, terrainOption } from "./terrain/terrain.ts";
