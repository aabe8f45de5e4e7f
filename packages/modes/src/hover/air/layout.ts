// What an air circuit is made of. Lengths are metres, heights are over the sea's mean level, and a heading is from
// +z toward +x (rad).
import type { Wave } from "hangtime/vehicles";

/** A train of waves that runs only within `radius` of (x, z). */
export interface Swell extends Wave {
  x: number;
  z: number;
  radius: number;
  /** From 0, a plain sine, to 0.5, peaks with flat water between them. */
  sharp: number;
}

/** All that is within `radius` of a line, which is `length` long, lies along `heading` and has its middle at (x, z). */
export interface Strip {
  x: number;
  z: number;
  heading: number;
  length: number;
  radius: number;
}

/** It rises sheer to `cliff` at its edge, and from there in a dome to `height` over its middle line. */
export interface Island extends Strip {
  cliff: number;
  height: number;
}

/** Sheer, with a flat top. */
export interface Wall extends Strip {
  height: number;
}

/** A wedge with sheer sides and its middle at (x, z). It rises along `heading`, from under the water to `height`. */
export interface Ramp {
  x: number;
  z: number;
  heading: number;
  length: number;
  width: number;
  height: number;
}

/** Two round pillars of this `radius`, with `span` clear between them. It is passed along `heading`. */
export interface Arch {
  x: number;
  z: number;
  heading: number;
  span: number;
  radius: number;
  /** Of the pillars. What joins them is above that, and only drawn. */
  height: number;
}

/** `[x, z]` points, joined by straight lines. */
export type Path = readonly (readonly number[])[];

/** Another way from one gate to the next. */
export interface Shortcut {
  line: Path;
  /** One that takes boost is slower than the long way without it. */
  takes: "nerve" | "boost";
}

export const SEA_LIGHTS = ["dawn", "morning", "noon", "sunset", "night", "storm"] as const;
export const SEA_COASTS = ["palms", "chalk", "basalt", "sandstone", "ice"] as const;
export const SEA_LANDMARKS = ["lighthouse", "wreck", "cranes", "volcano", "temple", "radar"] as const;

/** The sight that a circuit is built round. It stands on the land at (x, z), and reaches `size` from there. */
export interface SeaLandmark {
  kind: (typeof SEA_LANDMARKS)[number];
  x: number;
  z: number;
  heading: number;
  size: number;
}

export interface SeaLayout {
  swells?: readonly Swell[];
  islands?: readonly Island[];
  walls?: readonly Wall[];
  /** Barely out of the water, and slow to cross. */
  sandbars?: readonly Strip[];
  ramps?: readonly Ramp[];
  arches?: readonly Arch[];
  /** The racing line, once round from the last gate and through each of the others. Autopilots follow it. */
  line?: Path;
  shortcuts?: readonly Shortcut[];
  /** These three change only the picture. */
  light?: (typeof SEA_LIGHTS)[number];
  coast?: (typeof SEA_COASTS)[number];
  landmark?: SeaLandmark;
}
