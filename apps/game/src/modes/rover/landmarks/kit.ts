// Parts that the Moon's buildings share. A site's x is to its right, y up from the ground at its middle, and z ahead.
import { TAU } from "hangtime/vehicles";
import {
  box,
  type Facet,
  lathe,
  minus,
  moved,
  rod,
  skin,
  type Vector,
  withTraits,
} from "../../../render/world/facets.ts";
import { DARK, LAMP, STEEL, WHITE } from "../palette.ts";

export interface Site {
  /** The landmark's own measure, such as a crater's radius (m). */
  size: number;
  /** A place on the ground, or above it. */
  on(x: number, z: number, above?: number): Vector;
}

export const RED = 0xe0483c;
export const BEACON = 0xff4040;
export const COIL = 0xc77dff;
export const ICE = 0x9fe4ff;
export const YELLOW = 0xf0c030;

export const around = (turns: number, radius: number): [number, number] => [
  radius * Math.sin(TAU * turns),
  radius * Math.cos(TAU * turns),
];
export const points = (count: number, at: (share: number) => Vector): Vector[] =>
  Array.from({ length: count + 1 }, (_, i) => at(i / count));

export function times(count: number, make: (index: number) => Facet[]): Facet[] {
  return Array.from({ length: count }, (_, index) => make(index)).flat();
}

export function between(from: Vector, to: Vector, share: number): Vector {
  return minus(from, minus(from, to).map((each) => each * share) as unknown as Vector);
}

export function glowing(facets: Facet[]): Facet[] {
  return withTraits(facets, { glows: true });
}

export function lamp(at: Vector, size: number, colour = LAMP): Facet[] {
  return glowing(
    lathe(
      at,
      [
        [-size, 0.1],
        [0, size],
        [size, 0.1],
      ],
      colour,
      6,
    ),
  );
}

/** Rods from each point to the next. */
export function chain(points: readonly Vector[], radius: number, colour: number): Facet[] {
  return points.slice(1).flatMap((to, i) => rod(points[i], to, radius, colour));
}

/** A rod too thin for its shape to show, in a third of the triangles. */
export function wire(from: Vector, to: Vector, radius: number, colour: number): Facet[] {
  const ends = rod(from, to, 1.2 * radius, colour).slice(-2);
  return skin(
    ends.map(({ corners }) => corners.filter((_, i) => i % 2 === 0)),
    colour,
  ).slice(0, -2);
}

/** A lattice girder of three booms, which may taper. */
export function truss(from: Vector, to: Vector, radius: number, colour: number, endRadius = radius): Facet[] {
  const bays = Math.ceil(Math.hypot(...minus(to, from)) / (2.4 * radius));
  const [start, end] = rod(from, to, radius, colour, endRadius).slice(-2);
  const joint = (boom: number, bay: number): Vector =>
    between(start.corners[(2 * boom) % 6], end.corners[(2 * boom) % 6], bay / bays);
  return times(3, (boom) => [
    ...wire(joint(boom, 0), joint(boom, bays), 0.17 * radius, colour),
    ...times(bays, (bay) =>
      wire(joint(boom + (bay % 2), bay), joint(boom + 1 - (bay % 2), bay + 1), 0.1 * radius, colour),
    ),
  ]);
}

export function mast(
  { on }: Site,
  x: number,
  z: number,
  height: number,
  colour = WHITE,
  light = BEACON,
): Facet[] {
  return [
    ...truss(on(x, z, -2), on(x, z, height), 0.6 + height / 28, colour, 0.5),
    ...lamp(on(x, z, height + 0.6), 1.1, light),
  ];
}

export function dome({ on }: Site, x: number, z: number, radius: number): Facet[] {
  const profile = [
    [-0.5, 1],
    [0.14, 1],
    [0.24, 0.98],
    [0.55, 0.84],
    [0.8, 0.56],
    [0.94, 0.2],
  ].map(([y, out]) => [y * radius, out * radius] as const);
  return lathe(
    on(x, z),
    profile,
    (band, side) => (band === 1 ? (side % 2 ? LAMP : DARK) : band ? WHITE : STEEL),
    16,
  ).map((facet) => ({ ...facet, glows: facet.colour === LAMP, gloss: 0.4 }));
}

/** An upright solar sail, as suits a low sun. */
export function panel({ on }: Site, x: number, z: number): Facet[] {
  return [
    ...rod(on(x, z, -1), on(x, z, 13), 0.2, STEEL),
    ...withTraits(
      times(3, (i) => box(on(x, z, 4.5 + 3.2 * i), [5, 3, 0.5], 0x1e3068)),
      { gloss: 1 },
    ),
  ];
}

/** Of ice. It leans toward `heading`. */
export function spire([x, y, z]: Vector, height: number, heading: number): Facet[] {
  const upright = lathe(
    [0, 0, 0],
    [
      [-3, 0.12 * height],
      [0.7 * height, 0.17 * height],
      [height, 0.1],
    ],
    ICE,
    5,
  );
  return moved(withTraits(upright, { gloss: 1, glows: 0.35 }), { x, y, z, heading, pitch: 0.3 });
}
