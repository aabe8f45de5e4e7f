import type { RoverCourse } from "hangtime/modes";

/** How one part of the Moon looks. It changes only the picture. */
export interface Region {
  /** What the land's colours are multiplied by. */
  tint: number;
  /** The Earth's radius as a share of the sky, and its height from 0 (on the horizon) to 1. */
  earthSize: number;
  earthHeight: number;
  /** The longitude at which its day begins (rad). More is a thinner crescent. */
  phase: number;
}

const REGIONS: readonly Region[] = [
  { tint: 0xd8e9ff, earthSize: 0.38, earthHeight: 0.85, phase: 0.5 },
  { tint: 0xffeedf, earthSize: 0.5, earthHeight: 0.62, phase: -0.45 },
  { tint: 0xffffff, earthSize: 0.31, earthHeight: 0.92, phase: 0 },
];

/** A course's name picks its region, so that editing a route never changes its look. */
export function regionOf({ name = "" }: RoverCourse): Region {
  return REGIONS[[...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % REGIONS.length];
}
