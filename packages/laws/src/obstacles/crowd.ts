// Obstacles strewn about a vehicle's path, which a host adds, moves and removes as the ride goes on.
import fc from "fast-check";
import type { Run } from "hangtime/modes";
import {
  createObstacle,
  createObstacles,
  createTransform,
  initObstacle,
  moveObstacle,
  type ObstacleStart,
  type Obstacles,
  removeObstacle,
} from "hangtime/vehicles";
import { numberBetween } from "../arbitraries.ts";

export interface Point {
  x: number;
  y: number;
  z: number;
}

export function placeOf({ stores: { Transform }, player }: Run): Point {
  return { x: Transform.x[player], y: Transform.y[player], z: Transform.z[player] };
}

/** The index of the first obstacle. It is above any vehicle's, so that an event's `other` tells them apart. */
export const FIRST_OBSTACLE = 16;
const MOST = 24;

/** Obstacles in stores of their own, since a run's have room only for its vehicles. */
export function createLooseObstacles(...starts: ObstacleStart[]): Obstacles {
  const capacity = FIRST_OBSTACLE + MOST;
  const obstacles = createObstacles({
    components: { Transform: createTransform(capacity), Obstacle: createObstacle(capacity) },
  });
  for (const [i, start] of starts.entries()) initObstacle(obstacles, FIRST_OBSTACLE + i, start);
  return obstacles;
}

/** One obstacle's life. Times are shares of the ride, and lengths are in the vehicle's reach. */
export interface Life {
  /** When it is beside the path, and how far from it then. */
  passed: number;
  offset: Point;
  radius: number;
  /** Along x and z, in each tick. */
  drift: readonly number[];
  /** A call, a write to its Transform, or a move so fast that it is a jump. */
  movedBy: "call" | "write" | "jump";
  /** When it comes to rest, when it is added, and how long after that it is removed. */
  stops: number;
  added: number;
  removed: number;
  hangs: boolean;
}

export function crowds(most = MOST): fc.Arbitrary<Life[]> {
  // Nothing is ever exactly on the path, where no way out is the shortest.
  const [share, side] = [numberBetween(0, 1), numberBetween(-1.5, 1.5).map((each) => each + 0.0004)];
  const life = fc.record({
    passed: share,
    offset: fc.record({ x: side, y: side, z: side }),
    radius: numberBetween(0.1, 1),
    drift: fc.oneof(
      fc.constant([0, 0]),
      fc.tuple(numberBetween(-0.3, 0.3), numberBetween(-0.3, 0.3)),
      fc.tuple(side, side),
    ),
    movedBy: fc.constantFrom("call", "call", "write", "jump"),
    stops: fc.oneof(fc.constant(1), share),
    added: fc.oneof(fc.constant(0), share),
    removed: fc.oneof(fc.constant(2), share),
    hangs: fc.boolean(),
  });
  return fc.array(life, { minLength: 1, maxLength: most, size: "max" });
}

/** An obstacle that is there in the coming tick, and the move that it makes in it. */
export interface Present {
  entity: number;
  radius: number;
  hangs: boolean;
  from: Point;
  to: Point;
}

/** Returns the host's work before a tick, which gives what is then present. `path` has a point for each tick from 0. */
export function createHost(
  obstacles: Obstacles,
  kind: "can" | "post",
  lives: readonly Life[],
  { path, reach }: { path: readonly Point[]; reach: number },
): (tick: number) => Present[] {
  const last = path.length - 1;
  function placeAt({ passed, offset, drift, stops }: Life, tick: number): Point {
    const when = Math.round(passed * last);
    const { x, y, z } = path[when];
    const [dx, dz] = drift.map(
      (each) => each * (Math.min(tick, Math.max(when, Math.round(stops * last))) - when),
    );
    return { x: x + reach * (offset.x + dx), y: y + reach * offset.y, z: z + reach * (offset.z + dz) };
  }

  return (tick) =>
    lives.flatMap((life, i): Present[] => {
      const [entity, radius, hangs] = [FIRST_OBSTACLE + i, life.radius * reach, life.hangs && kind === "can"];
      const added = 1 + Math.floor(life.added * last);
      const removed = added + 1 + Math.floor(life.removed * last);
      if (tick === removed) removeObstacle(obstacles, entity);
      if (tick < added || tick >= removed) return [];
      const [before, to] = [placeAt(life, tick - 1), placeAt(life, tick)];
      const { x, y, z } = to;
      const topSpeed = life.movedBy === "jump" ? 0 : 1e9;
      if (tick === added)
        initObstacle(obstacles, entity, { kind, x, z, radius, topSpeed, ...(hangs && { y }) });
      else if (life.movedBy === "write") {
        obstacles.components.Transform.x[entity] = x;
        obstacles.components.Transform.z[entity] = z;
      } else if (x !== before.x || z !== before.z) moveObstacle(obstacles, entity, { x, z });
      return [{ entity, radius, hangs, from: tick === added || topSpeed === 0 ? to : before, to }];
    });
}
