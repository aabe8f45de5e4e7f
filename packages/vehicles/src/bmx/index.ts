export { type Bmx, type BmxComponents, type BmxEvent, createBmx, createBmxComponents } from "./components.ts";
export { launchSpeedAt, staysOnGround } from "./contact.ts";
export { type BmxContext, createBmxContext, spawnBmx } from "./context.ts";
export { flyBmx } from "./flight.ts";
export {
  createGround,
  findGroundFault,
  type Ground,
  type GroundPoint,
  mostRound,
  pieceAt,
} from "./ground.ts";
export { judgeBmx, judgeLanding, landBmx, type Verdict } from "./landing.ts";
export { launchBmx } from "./launch.ts";
export { type BmxStart, bmxSpeed, initBmx, placeBmx } from "./place.ts";
export { rideBmx } from "./ride.ts";
export { controlBmx } from "./rider.ts";
export { type Sampling, sampleGround } from "./sample.ts";
export { type BmxSystems, createBmxSystems, stepBmxSite } from "./schedule.ts";
export { type BmxSite, type BmxSiteOptions, createBmxSite } from "./site.ts";
export { BMX_STATS, type BmxStatName, type BmxStats, type BmxTuning, createBmxStats } from "./stats.ts";
export { FlightSystem, LandingSystem, LaunchSystem, RiderSystem, RideSystem } from "./systems.ts";
export { predictTouchdown, type Touchdown } from "./touchdown.ts";
