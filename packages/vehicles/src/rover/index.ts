export {
  createRover,
  createRoverComponents,
  type Rover,
  type RoverComponents,
  type RoverEvent,
  type RoverLanding,
} from "./components.ts";
export { createRoverContext, type RoverContext, spawnRover } from "./context.ts";
export { forecastHop, type HopForecast } from "./forecast.ts";
export { initRover, placeRover, type RoverStart, roverGroundSpeed, roverSpeed } from "./place.ts";
export type { Route, RouteLayout, RouteObjectKind } from "./route.ts";
export { routeObjectsNear } from "./route.ts";
export { createRoverSystems, driveRover, type RoverSystems, stepRoverSite } from "./schedule.ts";
export {
  createRoverSite,
  type RoverControls,
  type RoverRules,
  type RoverSite,
  type RoverSiteOptions,
  roverHasMet,
} from "./site.ts";
export {
  createRoverStats,
  ROVER_STATS,
  type RoverStatName,
  type RoverStats,
  type RoverTuning,
} from "./stats.ts";
export * from "./systems.ts";
export { type Relief, type RoverTerrain, rollingTerrain } from "./terrain.ts";
export { ROVER_AIR } from "./tunes.ts";
export { judgeRover, type RoverVerdict, type Tilt } from "./verdict.ts";
