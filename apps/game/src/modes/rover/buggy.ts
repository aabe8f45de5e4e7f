// The rover's body, in metres about its own centre: x to its right, y up and z ahead.
import type { RoverTerrain } from "hangtime/vehicles";
import { GHOST } from "../../picture/colour.ts";
import { placer } from "../../picture/placer.ts";
import type { Placement } from "../../view.ts";
import { around, castShadow, type Hoop, hoop, solid } from "./forms.ts";
import { FUEL, GLASS, HULL, type Material, METAL, PAINTWORK } from "./light.ts";
import { face, type Model } from "./model.ts";

/** How the rover is drawn at one moment. */
export interface Stance extends Placement {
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
const RACK = [-0.54, -0.18, 0.18, 0.54];
const SPECTRAL: Material = [0x7fb4e0, GHOST, 0xffffff];

export function buildBuggy(model: Model, stance: Stance, isGhost = false): void {
  const part = (material: Material, ...hoops: Hoop[]): void =>
    solid(model, hoops, isGhost ? SPECTRAL : material);
  const onAxles = placer(stance);
  const body = placer({ ...stance, y: stance.y - stance.squat, roll: stance.roll + stance.sway });
  const deck = (half: number, y: number, back: number, front: number, x = 0): Hoop => [
    body(x - half, y, back),
    body(x + half, y, back),
    body(x + half, y, front),
    body(x - half, y, front),
  ];
  const round = (x: number, z: number, ...profile: number[][]): Hoop[] =>
    profile.map(([radius, y]) => hoop({ x, y, z }, radius, 0, 8).map((at) => body(at.x, at.y, at.z)));

  part(PAINTWORK, deck(0.7, 0.55, -1.35, 1.3), deck(0.92, 0.92, -1.6, 1.75), deck(0.82, 1.22, -1.5, 1.2));
  part(GLASS, deck(0.66, 1.22, 0.72, 1.15), deck(0.58, 1.72, 0.62, 0.72));
  // The driver: suit, pack and helmet.
  part(HULL, deck(0.42, 1.2, -0.2, 0.4), deck(0.5, 1.8, -0.25, 0.25), deck(0.3, 1.98, -0.2, 0.2));
  part(PAINTWORK, deck(0.33, 1.3, -0.52, -0.2), deck(0.3, 1.92, -0.5, -0.2));
  part(HULL, ...round(0, 0.05, [0.22, 1.95], [0.37, 2.15], [0.37, 2.36], [0.2, 2.56]));
  // The mast and its dish.
  part(METAL, deck(0.035, 1.2, -0.63, -0.56, 0.72), deck(0.035, 2.6, -0.63, -0.56, 0.72));
  part(
    HULL,
    round(0.72, -0.6, [0.06, 2.55])[0],
    around(8, (cos, sin) => body(0.76 + 0.42 * cos, 2.8 - 0.16 * cos + 0.1 * sin, -0.6 + 0.42 * sin)),
  );
  for (const [i, x] of RACK.entries())
    part(
      i < stance.cans ? FUEL : METAL,
      ...round(x, -1.2, [0.16, 1.2], [0.16, i < stance.cans ? 1.7 : 1.34]),
    );

  for (const side of [-1, 1]) {
    const x = side * WHEEL.track;
    for (const z of [-WHEEL.base, WHEEL.base]) {
      const lock = z > 0 ? stance.lock : -0.5 * stance.lock;
      const [sin, cos] = [Math.sin(lock), Math.cos(lock)];
      const rim = (out: number, radius: number): Hoop =>
        around(10, (_, __, i) => {
          const angle = (Math.PI * i) / 5 - stance.rolled;
          const [across, ahead] = [side * out * WHEEL.width, radius * Math.cos(angle)];
          return onAxles(
            x + across * cos + ahead * sin,
            WHEEL.radius + radius * Math.sin(angle),
            z + ahead * cos - across * sin,
          );
        });
      part(METAL, rim(-0.5, WHEEL.radius), rim(0.5, WHEEL.radius));
      if (!isGhost) face(model, rim(0.54, 0.3), HULL[side > 0 ? 1 : 0]);
      part(PAINTWORK, deck(0.3, 1.14, z - 0.6, z + 0.6, x), deck(0.27, 1.3, z - 0.34, z + 0.34, x));
    }
    if (!isGhost)
      face(
        model,
        [
          [0.5, 0.98],
          [0.8, 0.98],
          [0.8, 1.12],
          [0.5, 1.12],
        ].map(([out, y]) => body(side * out, y, -1.62)),
        0xfff0c8,
      );
  }
}

/** The rover's shadow, as if it stood at `placement`. */
export function shadeBuggy(paint: Model, ground: RoverTerrain, placement: Placement, alpha: number): void {
  const place = placer(placement);
  const corners = [-1, 1].flatMap((side) => [
    place(1.45 * side, 0, -1.5),
    place(1.45 * side, 0, 1.5),
    place(1.4 * side, 1.2, -1.4),
    place(1.4 * side, 1.2, 1.4),
    place(0, 2.3, 0.35 * side),
  ]);
  castShadow(paint, ground, corners, placement.y, alpha);
}
