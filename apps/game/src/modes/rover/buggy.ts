// The rover's body, in metres about its own centre: x to its right, y up and z ahead.
import type { RoverTerrain } from "hangtime/vehicles";
import { GHOST } from "../../render/colour.ts";
import type { Point3 } from "../../render/perspective.ts";
import { localToWorld } from "../../render/transform.ts";
import type { Placement } from "../view.ts";
import { FUEL, GLASS, HULL, type Material, METAL, PAINTWORK, SHADOW_ON_DUST } from "./lighting.ts";
import type { Model } from "./model.ts";
import { around, castShadow, type Hoop, hoop, solid } from "./primitives.ts";

/** How the rover is drawn at one moment. */
export interface BuggyPose extends Placement {
  /** The front wheels' angle, and how far all have rolled (rad). */
  lock: number;
  rolled: number;
  /** How far the body has sunk on its springs (m), and leans out of a turn (rad). */
  squat: number;
  sway: number;
  /** How many of the cans on the rack are full. */
  cans: number;
}

export const WHEEL = { radius: 0.56, width: 0.5, track: 1.22, base: 1.12 };
/** A cylinder that holds all of it. */
export const BUGGY = { radius: 1.9, height: 3.1 };
const RACK = [-0.54, -0.18, 0.18, 0.54];
const SPECTRAL: Material = [0x7fb4e0, GHOST, 0xffffff];

const TAIL_LIGHT: Material = [0xfff0c8, 0xfff0c8, 0xffffff];
const WHEELS = [-1, 1].flatMap((side) =>
  [-1, 1].map((end) => ({ x: side * WHEEL.track, z: end * WHEEL.base })),
);

/** A convex piece. */
interface Part {
  material: Material;
  hoops: Hoop[];
}

function part(material: Material, ...hoops: Hoop[]): Part {
  return { material, hoops };
}

function deck(half: number, y: number, back: number, front: number, x = 0): Hoop {
  return [
    { x: x - half, y, z: back },
    { x: x + half, y, z: back },
    { x: x + half, y, z: front },
    { x: x - half, y, z: front },
  ];
}

function round(x: number, z: number, ...profile: number[][]): Hoop[] {
  return profile.map(([radius, y]) => hoop({ x, y, z }, radius, 0, 8));
}

function rim(x: number, radius: number): Hoop {
  return around(10, (cos, sin) => ({ x, y: radius * sin, z: radius * cos }));
}

const TUB = part(
  PAINTWORK,
  deck(0.7, 0.55, -1.35, 1.3),
  deck(0.92, 0.92, -1.6, 1.75),
  deck(0.82, 1.22, -1.5, 1.2),
);
const SUIT = part(HULL, deck(0.42, 1.2, -0.2, 0.4), deck(0.5, 1.8, -0.25, 0.25), deck(0.3, 1.98, -0.2, 0.2));
const HELMET = part(HULL, ...round(0, 0.05, [0.22, 1.95], [0.37, 2.15], [0.37, 2.36], [0.2, 2.56]));
const MAST = part(METAL, deck(0.035, 1.2, -1.03, -0.96, 0.76), deck(0.035, 2.7, -1.03, -0.96, 0.76));
const DISH = part(
  HULL,
  round(0.76, -1, [0.06, 2.65])[0],
  around(8, (cos, sin) => ({ x: 0.8 + 0.42 * cos, y: 2.9 - 0.16 * cos + 0.1 * sin, z: -1 + 0.42 * sin })),
);
const GUARDS = WHEELS.map(({ x, z }) =>
  part(PAINTWORK, deck(0.3, 1.14, z - 0.6, z + 0.6, x), deck(0.27, 1.3, z - 0.34, z + 0.34, x)),
);
const BODY = [
  TUB,
  SUIT,
  HELMET,
  MAST,
  DISH,
  ...GUARDS,
  part(GLASS, deck(0.66, 1.22, 0.72, 1.15), deck(0.58, 1.72, 0.62, 0.72)),
  part(PAINTWORK, deck(0.33, 1.3, -0.52, -0.2), deck(0.3, 1.92, -0.5, -0.2)),
  ...[-0.65, 0.65].map((x) =>
    part(TAIL_LIGHT, deck(0.15, 0.98, -1.62, -1.5, x), deck(0.15, 1.12, -1.62, -1.5, x)),
  ),
];
/** Each place on the rack, empty and then full. */
const CANS = RACK.map((x) => [
  part(METAL, ...round(x, -1.2, [0.16, 1.2], [0.16, 1.34])),
  part(FUEL, ...round(x, -1.2, [0.16, 1.2], [0.16, 1.7])),
]);
/** About its hub. */
const TYRE = part(METAL, rim(-WHEEL.width / 2, WHEEL.radius), rim(WHEEL.width / 2, WHEEL.radius));
const HUB = part(HULL, rim(-0.54 * WHEEL.width, 0.3), rim(0.54 * WHEEL.width, 0.3));

/** The corners that make its shadow's outline: few, since a convex outline is worked out for each piece. */
const SILHOUETTE: Hoop[] = [
  [...deck(0.7, 0.55, -1.35, 1.3), ...deck(0.9, 1.2, -1.55, 1.5)],
  [...deck(0.42, 1.2, -0.5, 0.4), ...deck(0.4, 1.95, -0.45, 0.25)],
  around(8, (cos, sin) => ({ x: 0, y: 2.2 + 0.42 * sin, z: 0.05 + 0.37 * cos })),
  MAST.hoops.flat(),
  DISH.hoops[1],
  ...WHEELS.map(({ x, z }) => [
    ...deck(0.25, 0, z - 0.3, z + 0.3, x),
    ...deck(0.3, 1.2, z - 0.6, z + 0.6, x),
  ]),
];

/** Where a transform takes the origin, and the end of each unit axis. */
function axesOf(place: ReturnType<typeof localToWorld>): Point3[] {
  return [place(0, 0, 0), place(1, 0, 0), place(0, 1, 0), place(0, 0, 1)];
}

function placed({ hoops }: Part, [origin, right, up, ahead]: Point3[]): Hoop[] {
  return hoops.map((corners) =>
    corners.map(({ x, y, z }) => {
      const rest = 1 - x - y - z;
      return {
        x: rest * origin.x + x * right.x + y * up.x + z * ahead.x,
        y: rest * origin.y + x * right.y + y * up.y + z * ahead.y,
        z: rest * origin.z + x * right.z + y * up.z + z * ahead.z,
      };
    }),
  );
}

/** `livery` is the material of the painted parts. */
export function buildBuggy(model: Model, pose: BuggyPose, livery: Material | "ghost"): void {
  const isGhost = livery === "ghost";
  const add = (each: Part, axes: Point3[]): void =>
    solid(
      model,
      placed(each, axes),
      isGhost ? SPECTRAL : each.material === PAINTWORK ? livery : each.material,
    );
  const onAxles = localToWorld(pose);
  const body = axesOf(localToWorld({ ...pose, y: pose.y - pose.squat, roll: pose.roll + pose.sway }));
  for (const each of BODY) add(each, body);
  for (const [i, can] of CANS.entries()) add(can[Number(i < pose.cans)], body);
  for (const { x, z } of WHEELS) {
    const heading = z > 0 ? pose.lock : -0.5 * pose.lock;
    const onHub = localToWorld({ x, y: WHEEL.radius, z, heading, pitch: -pose.rolled, roll: 0 });
    const wheel = axesOf(onHub).map((at) => onAxles(at.x, at.y, at.z));
    add(TYRE, wheel);
    if (!isGhost) add(HUB, wheel);
  }
}

/** The rover's shadow, as if it stood at `placement`. It is opaque, so that its pieces do not darken each other. */
export function shadeBuggy(paint: Model, ground: RoverTerrain, placement: Placement): void {
  const place = localToWorld(placement);
  for (const piece of SILHOUETTE) {
    const corners = piece.map(({ x, y, z }) => place(x, y, z));
    castShadow(paint, ground, corners, placement.y, SHADOW_ON_DUST, 1);
  }
}
