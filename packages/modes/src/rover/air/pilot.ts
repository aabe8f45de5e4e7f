// What the autopilot knows, and what it makes of the ground ahead.
import { atan2, hypot, lerp, routeObjectsNear, roverHasMet, wrapAngle } from "hangtime/vehicles";
import type { RoverRun } from "../run.ts";
import type { MoonGround } from "./ground.ts";
import { type Lane, laneAt } from "./lanes.ts";
import { followWay, type WayPlace } from "./way.ts";

/** What the autopilot does on a route with a path. It does it all unless told not to. */
export interface RoverSkills {
  /** Whether it takes the bold lines: forks, ramps, and the way past the cans. */
  detours?: boolean;
  /** Whether it hops and fires the thruster. */
  hops?: boolean;
  /** Whether it tilts to meet the slope, or only holds the throttle. */
  lands?: boolean;
  tricks?: boolean;
  /** How long before a landing it means to have finished them (s). */
  spare?: number;
  /** It steers for where its line will be in this long (s). */
  aim?: number;
  /** How many metres a litre must gain before it is spent. */
  thrift?: number;
}

export interface Pilot extends Required<RoverSkills> {
  run: RoverRun;
  rover: number;
  ground: MoonGround;
  /** The line that it likes, and the other. */
  lines: readonly (readonly Lane[])[];
  /** Working space. */
  place: WayPlace;
}

/** The line that it likes, unless it is on the other side of a fork. */
export function lanesOf({ run, rover, lines: [liked, other] }: Pilot): readonly Lane[] {
  const { Transform, Tally } = run.stores;
  function outside(lanes: readonly Lane[]): number {
    const { point } = lanes[laneAt(lanes, Tally.along[rover])];
    return hypot(Transform.x[rover] - point.x, Transform.z[rover] - point.z) - point.halfWidth;
  }
  return outside(liked) > Math.max(outside(other), 0) + 4 ? other : liked;
}

/** How far to the right it must turn to face the line, about `metres` on (rad). */
export function turnToward({ run, rover }: Pilot, lanes: readonly Lane[], metres: number): number {
  const { Transform, Tally } = run.stores;
  const [x, z] = [Transform.x[rover], Transform.z[rover]];
  const index = laneAt(lanes, Tally.along[rover]);
  const { point } = lanes[index];
  const on = Math.max(
    0,
    index + (metres + (x - point.x) * point.forwardX + (z - point.z) * point.forwardZ) / 10,
  );
  const [from, to] = [0, 1].map((next) => lanes[Math.min(Math.floor(on) + next, lanes.length - 1)]);
  return wrapAngle(
    atan2(lerp(from.x, to.x, on % 1) - x, lerp(from.z, to.z, on % 1) - z) - Transform.heading[rover],
  );
}

/** What is wrong with being on the ground `metres` straight ahead, if anything is. At an edge, `place` says where. */
export function troubleAhead(
  { run, rover, ground, place }: Pilot,
  metres: number,
): "hole" | "rock" | "edge" | undefined {
  const {
    site,
    stores: { Transform, Rover, Tally },
  } = run;
  const { route } = site;
  const x = Transform.x[rover] + metres * Rover.forwardX[rover];
  const z = Transform.z[rover] + metres * Rover.forwardZ[rover];
  if (ground.isLost(x, ground.heightAt(x, z), z)) return "hole";
  for (const object of routeObjectsNear(route, x, z, 3)) {
    if (
      route.kind[object] === "can" ||
      hypot(route.x[object] - x, route.z[object] - z) > route.radius[object] + 2
    )
      continue;
    if (route.kind[object] === "boulder") return "rock";
    if (!roverHasMet(site, rover, object)) return "hole";
  }
  return followWay(ground.way, place, x, z, Tally.along[rover] + metres).outside > -2 ? "edge" : undefined;
}

/** Whether a can that it has not taken hangs ahead, above the arc that it is on. */
export function isCanAbove({ run: { site, stores }, rover }: Pilot): boolean {
  const { Transform, Rover } = stores;
  const { route } = site;
  const [x, z] = [
    Transform.x[rover] + 24 * Rover.forwardX[rover],
    Transform.z[rover] + 24 * Rover.forwardZ[rover],
  ];
  return routeObjectsNear(route, x, z, 10).some(
    (object) =>
      route.kind[object] === "can" &&
      route.y[object] > Transform.y[rover] + 3 &&
      Math.abs(
        (route.x[object] - x) * Rover.forwardZ[rover] - (route.z[object] - z) * Rover.forwardX[rover],
      ) < 3.5 &&
      !roverHasMet(site, rover, object),
  );
}

export function heightAhead({ run, rover, ground }: Pilot, metres: number): number {
  const { Transform, Rover } = run.stores;
  return ground.heightAt(
    Transform.x[rover] + metres * Rover.forwardX[rover],
    Transform.z[rover] + metres * Rover.forwardZ[rover],
  );
}
