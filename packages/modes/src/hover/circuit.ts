import { atan2, cos, hypot, type Post, sin } from "hangtime/vehicles";
import { LIMITS } from "../core/limits.ts";
import { rounded } from "../generation/compose.ts";
import { createLand, type Land } from "./air/land.ts";
import { createLegs, type Leg } from "./air/legs.ts";
import { type Gate, type HoverCourse, type HoverSetup, lapsOf } from "./course.ts";
import { createLookout, type Lookout } from "./lookout.ts";

export const BUOY_RADIUS = 0.7;
/** How far past its gates and its start the water of a race goes on (m). */
const ROOM_TO_STRAY = 1000;

/** A gate, with what the rules and the autopilot ask of it on every tick. */
export interface CircuitGate extends Gate {
  /** Its heading as a unit vector. */
  throughX: number;
  throughZ: number;
  /** The distance from the gate before it (m). */
  leg: number;
  /** The bearing of the gate after it. */
  onward: number;
}

/** A course, made ready to race on. */
export interface Circuit {
  readonly gates: readonly CircuitGate[];
  /** How many gates there are to pass, over all the laps. */
  readonly total: number;
  readonly land: Land;
  /** The ways to each gate, if the course has a line. */
  readonly legs: readonly Leg[];
  /** The rocks, and the buoys. On an air circuit those give way, since flights pass over them. */
  readonly posts: readonly Post[];
  readonly lookout: Lookout;
  readonly bounds: { minX: number; maxX: number; minZ: number; maxZ: number };
}

export function createCircuit({ course, start }: HoverSetup): Circuit {
  const gates = gatesOf({ course, start });
  const room = gates.length > 0 ? ROOM_TO_STRAY : Infinity;
  const edge = (axis: "x" | "z", way: number): number => {
    const furthest = gates.reduce(
      (most, gate) => Math.max(most, way * gate[axis]),
      way * (start?.[axis] ?? 0),
    );
    return way * Math.min(furthest + room, LIMITS.coordinate);
  };
  const posts = [...(course.tune === "air" ? [] : gates.flatMap(buoysOf)), ...(course.rocks ?? [])];
  return {
    gates,
    total: gates.length * lapsOf(course),
    land: createLand(course),
    legs: createLegs(course, gates),
    posts,
    lookout: createLookout(posts),
    bounds: { minX: edge("x", -1), maxX: edge("x", 1), minZ: edge("z", -1), maxZ: edge("z", 1) },
  };
}

export function gatesOf({ course, start }: HoverSetup): CircuitGate[] {
  const origin = { x: start?.x ?? 0, z: start?.z ?? 0 };
  return (course.gates ?? []).map(({ x, z, heading, width }, i, all) => {
    const before = all.length > 1 ? all[(i || all.length) - 1] : origin;
    const leg = Math.max(1, hypot(x - before.x, z - before.z));
    const after = all[(i + 1) % all.length];
    const onward = atan2(after.x - x, after.z - z);
    return { x, z, heading, width, onward, throughX: sin(heading), throughZ: cos(heading), leg };
  });
}

/** The left buoy, then the right. */
export function buoysOf({ x, z, width, throughX, throughZ }: CircuitGate): Post[] {
  return [-width / 2, width / 2].map((aside) => [x + aside * throughZ, z - aside * throughX, BUOY_RADIUS]);
}

/** Gates on a closed loop of points, each facing the way that a smooth line would pass it. */
export function gatesAround(
  points: readonly (readonly [x: number, z: number])[],
  width: number,
): NonNullable<HoverCourse["gates"]> {
  return points.map(([x, z], i) => {
    const [fromX, fromZ] = points[(i || points.length) - 1];
    const [toX, toZ] = points[(i + 1) % points.length];
    // The shorter leg has the greater say, as on a circle through the three points.
    const arriving = 1 / ((x - fromX) * (x - fromX) + (z - fromZ) * (z - fromZ));
    const leaving = 1 / ((toX - x) * (toX - x) + (toZ - z) * (toZ - z));
    const heading = atan2(
      (x - fromX) * arriving + (toX - x) * leaving,
      (z - fromZ) * arriving + (toZ - z) * leaving,
    );
    return { x, z, heading: rounded(heading, 2), width };
  });
}
