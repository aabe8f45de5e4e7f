// A circuit in the making, and the frames in which its parts are placed.
import { atan2, cos, hypot, sin, wrapAngle } from "hangtime/vehicles";
import type { Gate } from "../course.ts";
import type { SeaLayout } from "./layout.ts";

type Lists = "swells" | "islands" | "walls" | "sandbars" | "ramps" | "arches" | "line" | "shortcuts";

export type Plan = { [List in Lists]-?: NonNullable<SeaLayout[List]>[number][] } & { gates: Gate[] };

export interface Place {
  x: number;
  z: number;
  heading: number;
}

/** `[x, z, radius]`: where two straights would meet, and the radius of the bend that joins them (m). */
export type Corner = readonly [x: number, z: number, radius: number];

/** An arc from `entry` to `exit`. `turn` is above 0 to the right (rad). */
export interface Bend {
  entry: Place;
  exit: Place;
  radius: number;
  turn: number;
}

/** The line has a point for each this much of a bend (m). */
const ARC_STEP = 7;

export function createPlan(): Plan {
  return {
    gates: [],
    swells: [],
    islands: [],
    walls: [],
    sandbars: [],
    ramps: [],
    arches: [],
    line: [],
    shortcuts: [],
  };
}

/** The place that is `ahead` of another and `aside` to its right, facing `turn` further round. */
export function from({ x, z, heading }: Place, ahead: number, aside = 0, turn = 0): Place {
  return {
    x: x + ahead * sin(heading) + aside * cos(heading),
    z: z + ahead * cos(heading) - aside * sin(heading),
    heading: wrapAngle(heading + turn),
  };
}

export function distance(one: Place, other: Place): number {
  return hypot(other.x - one.x, other.z - one.z);
}

export function bendAt(before: Corner, [x, z, radius]: Corner, after: Corner): Bend {
  const heading = atan2(x - before[0], z - before[1]);
  const turn = wrapAngle(atan2(after[0] - x, after[1] - z) - heading);
  const tangent = (radius * Math.abs(sin(turn / 2))) / cos(turn / 2);
  return {
    entry: from({ x, z, heading }, -tangent),
    exit: from({ x, z, heading: heading + turn }, tangent),
    radius,
    turn,
  };
}

/** The place that is `share` of the way round. */
export function onBend({ entry, radius, turn }: Bend, share: number): Place {
  const angle = Math.abs(turn) * share;
  return from(entry, radius * sin(angle), Math.sign(turn) * radius * (1 - cos(angle)), turn * share);
}

export function traceBend({ line }: Plan, bend: Bend): void {
  const steps = Math.ceil((bend.radius * Math.abs(bend.turn)) / ARC_STEP);
  for (let step = 0; step <= steps; step++) {
    const { x, z } = onBend(bend, step / steps);
    line.push([x, z]);
  }
}
