export { type Bmx, type BmxComponents, type BmxEvent, createBmx, createBmxComponents } from "./components.ts";
export { launchSpeedAt, staysOnGround } from "./contact.ts";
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
export { type BmxSite, type BmxSiteOptions, createBmxSite } from "./site.ts";
export { BMX_STATS, type BmxStatName, type BmxStats, type BmxTuning, createBmxStats } from "./stats.ts";
export { stepBmxSite } from "./step.ts";
export { type BmxContext, createBmxContext, spawnBmx } from "./systems/context.ts";
export { FlightSystem } from "./systems/flight.ts";
export { LandingSystem } from "./systems/landing.ts";
export { LaunchSystem } from "./systems/launch.ts";
export { RideSystem } from "./systems/ride.ts";
export { RiderSystem } from "./systems/rider.ts";
export { type BmxSystems, createBmxSystems } from "./systems/schedule.ts";
export { predictTouchdown, type Touchdown } from "./touchdown.ts";
