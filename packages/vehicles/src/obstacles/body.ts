import type { Transform } from "../components.ts";
import { markStart } from "../pose.ts";
import { bumpEvent, type Cause, type ObstacleEvent } from "./events.ts";
import { aimLeg } from "./leg.ts";
import type { Surroundings, Thing } from "./near.ts";

/** One vehicle, as solids see it: a level capsule on the x/z plane. Each vehicle writes it afresh. */
export interface Body {
  entity: number;
  /** m. */
  radius: number;
  /** From its middle to one end (m). */
  axisX: number;
  axisZ: number;
  /** From its y down to its underside (m). */
  below: number;
  /** Whether it can move only along x. */
  isOnRails: boolean;
  /** The share of the closing speed that comes back, and the gentlest touch that is worth an event (m/s). */
  bounce: number;
  leastBump: number;
  /** Its clock (s). */
  now: number;
  /** Where its step ends (m), and its velocity (m/s). Solids change these. */
  x: number;
  y: number;
  z: number;
  vx: number;
  vy: number;
  vz: number;
}

export function createBody(): Body {
  // biome-ignore format: grouped as in the interface
  return {
    entity: 0, radius: 0, axisX: 0, axisZ: 0, below: 0, isOnRails: false, bounce: 0, leastBump: 0, now: 0,
    x: 0, y: 0, z: 0, vx: 0, vy: 0, vz: 0,
  };
}

/** What the shared code needs of any vehicle's site. */
export interface BodySite {
  readonly components: { Transform: Transform };
  readonly around: Surroundings;
  emit?(event: ObstacleEvent): void;
}

/** Makes the body a vehicle's, where it is now. */
export function takeBody({ components: { Transform }, around: { body } }: BodySite, vehicle: number): Body {
  body.entity = vehicle;
  body.x = Transform.x[vehicle];
  body.y = Transform.y[vehicle];
  body.z = Transform.z[vehicle];
  return body;
}

/** Notes where vehicles are, as their step begins. */
export function markStarts({ components, around }: BodySite, vehicles: readonly number[]): void {
  for (let i = 0; i < vehicles.length; i++) markStart(components.Transform, around, vehicles[i]);
}

/** Makes the leg the whole of the body's step. */
export function spanStep({ starts, leg, body }: Surroundings): void {
  leg.x = starts[3 * body.entity];
  leg.y = starts[3 * body.entity + 1];
  leg.z = starts[3 * body.entity + 2];
  aimLeg(leg, body.x, body.y, body.z);
}

/** The y of a solid's top. One of no height is under everything that flies. */
export function topOf(around: Surroundings, { x, y, z, height }: Thing): number {
  if (height === Infinity) return height;
  if (height === 0) return -Number.MAX_VALUE;
  return (Number.isNaN(y) ? around.groundAt(x, z) : y) + height;
}

/** Says that a vehicle's side has met something, `reach` from its centre and against the normal (m). */
export function emitBump(
  { components: { Transform }, emit }: Omit<BodySite, "around">,
  vehicle: number,
  cause: Cause,
  { normalX, normalZ, closing }: Record<"normalX" | "normalZ" | "closing", number>,
  reach: number,
): void {
  const at = {
    x: Transform.x[vehicle] - reach * normalX,
    y: Transform.y[vehicle],
    z: Transform.z[vehicle] - reach * normalZ,
  };
  emit?.(bumpEvent(vehicle, cause, at, { x: normalX, y: 0, z: normalZ }, closing));
}
