// What a route with a path is made of. All lengths are metres, and a heading is from +z toward +x (rad).

/**
 * `[x, z, y, halfWidth, left, right]`: a point of the way's middle line. `left` and `right` are the heights of the
 * banks beside it, and are below 0 where the ground drops away.
 */
export type PathPoint = readonly number[];

/** A crest that lies across `heading`, with its middle at (x, z). */
export interface Ridge {
  x: number;
  z: number;
  heading: number;
  /** Of the crest, at its full height. With 0 it is a mound. */
  length: number;
  height: number;
  /** How far the ground slopes before the crest, and after it. */
  before: number;
  after: number;
  /** From 0, a rounded swell, to 1, a lip that is steepest at the top. */
  sharp: number;
}

/** A sheer trench that lies across `heading`. A rover that drops into it has fallen. */
export interface Rille {
  x: number;
  z: number;
  heading: number;
  /** Between the middles of its round ends. With 0 it is a pit. */
  length: number;
  /** From rim to rim. */
  width: number;
  depth: number;
  rim: number;
  /** How far it winds on, along the heading, from where its middle is. */
  meander: number;
}

export const MOON_LIGHTS = ["dawn", "day", "dusk", "earthlight"] as const;
export const MOON_SOILS = ["mare", "highland", "ejecta", "glass"] as const;
// biome-ignore format: one line
export const MOON_LANDMARKS = ["lander", "bridge", "peak", "mass-driver", "skylight", "beacons", "dish", "mine"] as const;

/** The sight that a route is built round. It faces `heading`, and reaches `size` from (x, z). */
export interface MoonLandmark {
  kind: (typeof MOON_LANDMARKS)[number];
  x: number;
  z: number;
  heading: number;
  size: number;
}

export interface MoonLayout {
  /** The way, from the start. A smooth curve is drawn through the points. */
  path?: readonly PathPoint[];
  /** Other ways, each of which leaves the path and joins it again. */
  forks?: readonly (readonly PathPoint[])[];
  /** Dug craters: `[x, z, radius, depth, rim]`. */
  bowls?: readonly (readonly number[])[];
  ridges?: readonly Ridge[];
  rilles?: readonly Rille[];
  /** Mountains, which keep off the way: `[x, z, radius, height]`. */
  massifs?: readonly (readonly number[])[];
  /** These three change only the picture. */
  light?: (typeof MOON_LIGHTS)[number];
  soil?: (typeof MOON_SOILS)[number];
  landmark?: MoonLandmark;
}
