export { setAirborne, tagAirborne } from "./airborne.ts";
export * from "./bmx/index.ts";
export { type Column, createColumns } from "./columns.ts";
export {
  type Airborne,
  type Controls,
  createAirborne,
  createControls,
  createTransform,
  createVehicleComponents,
  type HostTransform,
  type Transform,
  type VehicleComponents,
} from "./components.ts";
export { removeContext } from "./context.ts";
export { type HeldControls, setControls, takePress } from "./controls.ts";
export { createFrame, type Frame, type FrameOptions } from "./frame/frame.ts";
export { type Pose, readPose } from "./frame/pose.ts";
export * from "./hover/index.ts";
export { applyForce, applyImpulse, type Push } from "./impulse.ts";
export { atan, atan2, clamp, cos, hypot, lerp, sin, TAU, wrapAngle } from "./maths.ts";
export * from "./obstacles/index.ts";
export * from "./rover/index.ts";
export { membersOf, type Replacement, type System } from "./schedule.ts";
export type { Site } from "./site.ts";
export { resolveStats, type Stat, type StatTable } from "./stats.ts";
export * from "./terrain/index.ts";
export { TURN_TRICKS, type TurnTrick } from "./tricks.ts";
