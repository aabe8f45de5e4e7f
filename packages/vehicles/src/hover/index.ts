export { HOVER_BIKE_NAMES, HOVER_BIKES, type HoverBikeName, type HoverTune, resolveTune } from "./bikes.ts";
export {
  createHover,
  createHoverComponents,
  createHoverProbes,
  HOVER_CAPSULE,
  type Hover,
  type HoverComponents,
  type HoverEvent,
  type HoverProbe,
  type HoverProbes,
} from "./components.ts";
export { driftTier } from "./drift.ts";
export { hoverSpeed } from "./drive.ts";
export { landingQuality, SHORTEST_JUMP } from "./landing.ts";
export { type HoverStart, initHover, placeHover } from "./place.ts";
export type { Post } from "./posts.ts";
export { createHoverSite, type HoverSite, type HoverSiteOptions, stepHoverSite } from "./site.ts";
export { BIKE_STATS, type BikeStatName, type BikeStats, type BikeTuning, createBikeStats } from "./stats.ts";
export { fullLockYawRate } from "./steer.ts";
export { stepHover } from "./step.ts";
export { createHoverSurface, createSea, type HoverSurface, type Wave, waveTerms } from "./surface.ts";
export { HoverBumpSystem } from "./systems/bump.ts";
export { createHoverContext, type HoverContext, spawnHover } from "./systems/context.ts";
export { HoverSystem } from "./systems/hover.ts";
export { createHoverSystems, type HoverSystems } from "./systems/schedule.ts";
export { tuckSweetSpot } from "./tuck.ts";
