/** A vehicle has touched something solid. It comes once for a touch, however long that lasts. */
export interface BumpEvent {
  type: "bump";
  entity: number;
  what: "boulder" | "post" | "vehicle" | "wall" | "cliff" | "rim";
  /** The entity that was hit, or else its place in the `route` or the `posts`. The ground has neither. */
  other?: number;
  id?: number;
  /** Where they touch (m). */
  x: number;
  y: number;
  z: number;
  /** The unit vector out of what was hit. */
  normalX: number;
  normalY: number;
  normalZ: number;
  /** How fast they were closing along it (m/s). */
  speed: number;
}

/** x and z are the can's or the pad's own. `id` is a can's index in the route, or -1 if it is the entity `other`. */
export type ObstacleEvent =
  | BumpEvent
  | { type: "can"; entity: number; id: number; other?: number; x: number; z: number }
  | { type: "pad"; entity: number; other?: number; x: number; z: number };

export interface Vector {
  x: number;
  y: number;
  z: number;
}

/** What a bump says of the thing that was hit. */
export type Cause = Pick<BumpEvent, "what" | "other" | "id">;

export function bumpEvent(
  entity: number,
  cause: Cause,
  at: Vector,
  normal: Vector,
  speed: number,
): BumpEvent {
  // Adding 0 turns -0 into 0.
  return {
    type: "bump",
    entity,
    ...cause,
    ...at,
    normalX: normal.x + 0,
    normalY: normal.y + 0,
    normalZ: normal.z + 0,
    speed,
  };
}
