// What Hangtime's own packages and apps share beyond the public API. It may change in any release.

export { findGroundFault, mostRound, pieceAt } from "./bmx/ground.ts";
export { judgeBmx } from "./bmx/landing.ts";
export { checkNames, checkStep } from "./checks.ts";
export { HOVER_BIKE_NAMES } from "./hover/bikes.ts";
export { HOVER_CAPSULE } from "./hover/components.ts";
export { COUNTER_STEER, driftArcOf } from "./hover/drift.ts";
export { landingQuality, SHORTEST_JUMP } from "./hover/landing.ts";
export { createPosts, LARGEST_POST, type Posts, postBucketAt } from "./hover/posts.ts";
export { fullLockYawRate } from "./hover/steer.ts";
export { waveTerms } from "./hover/surface.ts";
export { forecastArc } from "./rover/forecast.ts";
export { hopLift } from "./rover/hop.ts";
export { routeObjectsNear } from "./rover/route.ts";
