// What people have put on the Moon: lamps along the rim, gates at the checkpoints, and the base.
import { CREAM } from "../../render/colour.ts";
import type { Point3 } from "../../render/perspective.ts";
import type { Layers } from "./hazards.ts";
import { GLASS, HULL, LAMP, type Material, METAL, SHADOW } from "./lighting.ts";
import { face } from "./model.ts";
import { billboard, castShadow, lathe, onGround } from "./primitives.ts";

type Profile = Parameters<typeof lathe>[2];

const LIT: Material = [LAMP, LAMP, 0xffffff];
const DOME: Profile = [
  [1, -0.2],
  [1, 0.24],
  [0.9, 0.52],
  [0.68, 0.78],
  [0.36, 0.95],
  [0.05, 1],
];
const ROCKET: Profile = [
  [1.7, 2],
  [2.2, 5],
  [2.2, 13],
  [1.7, 17],
  [0.9, 20],
  [0.05, 22],
];

export function buildLamp(layers: Layers, x: number, z: number, height: number): void {
  const foot = onGround(layers.land, x, z);
  const girth = 0.06 + 0.016 * height;
  stand(
    layers,
    foot,
    [
      [girth, 0],
      [girth, height],
    ],
    HULL,
    4,
  );
  lathe(
    layers.props,
    foot,
    [
      [2 * girth, height],
      [2 * girth, height + 4 * girth],
    ],
    LIT,
    4,
  );
  billboard(layers.paint, { ...foot, y: foot.y + height + 2 * girth }, 9 * girth, LAMP, 0.55, 0);
}

/** A dashed line between two flags. `left` and `right` are the rims, or as much of the way as is in sight. */
export function buildGate(layers: Layers, z: number, left: number, right: number): void {
  for (let x = left; x < right - 1; x += 3) tile(layers, x, z - 0.3, 1.7, 0.6, CREAM, 0.75);
  for (const [x, way] of [
    [left, 1],
    [right, -1],
  ]) {
    buildLamp(layers, x, z, 8);
    const { y } = onGround(layers.land, x, z);
    face(
      layers.props,
      [
        { x, y: y + 7.7, z },
        { x: x + 3.6 * way, y: y + 6.6, z },
        { x, y: y + 5.5, z },
      ],
      CREAM,
    );
  }
}

/** The chequered line, with the buildings beyond the rims, where no rover can meet them. */
export function buildBase(layers: Layers, z: number, left: number, right: number): void {
  const count = Math.ceil((right - left) / 2);
  const size = (right - left) / count;
  for (let i = 0; i < 3 * count; i++) {
    const [column, row] = [i % count, Math.floor(i / count)];
    tile(layers, left + column * size, z + row * size, size, size, (column + row) % 2 ? SHADOW : CREAM, 0.9);
  }
  for (const x of [left, right]) buildLamp(layers, x, z, 13);
  buildDome(layers, left - 13, z + 16, 10);
  buildDome(layers, left - 8, z + 38, 6);
  buildDome(layers, left - 30, z + 34, 8);
  buildDome(layers, right + 9, z + 10, 6);
  buildDome(layers, right + 28, z + 22, 9);
  const pad = onGround(layers.land, right + 10, z + 38);
  stand(layers, pad, ROCKET, HULL, 10);
  lathe(
    layers.props,
    pad,
    [
      [4.4, 0],
      [2.1, 6],
    ],
    METAL,
    4,
  );
  lathe(
    layers.props,
    pad,
    [
      [2.3, 11.5],
      [2.3, 13],
    ],
    GLASS,
    10,
  );
}

function buildDome(layers: Layers, x: number, z: number, radius: number): void {
  const foot = onGround(layers.land, x, z);
  stand(
    layers,
    foot,
    DOME.map(([wide, high]) => [wide * radius, 0.85 * high * radius]),
    HULL,
    14,
  );
  lathe(
    layers.props,
    foot,
    [
      [1.02 * radius, 0.1 * radius],
      [1.02 * radius, 0.19 * radius],
    ],
    LIT,
    14,
  );
}

function stand(
  { props, paint, land }: Layers,
  foot: Point3,
  profile: Profile,
  material: Material,
  sides: number,
): void {
  castShadow(paint, land, lathe(props, foot, profile, material, sides), foot.y);
}

function tile(
  { paint, land }: Layers,
  x: number,
  z: number,
  wide: number,
  deep: number,
  colour: number,
  alpha: number,
): void {
  const corners = [
    [x, z],
    [x + wide, z],
    [x + wide, z + deep],
    [x, z + deep],
  ];
  face(
    paint,
    corners.map(([atX, atZ]) => onGround(land, atX, atZ)),
    colour,
    alpha,
  );
}
