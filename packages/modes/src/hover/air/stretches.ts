// What a straight can hold. Each is laid from `start`, over `length` metres. `size` runs from 0 to 1, and `side`
// is 1 for the right or -1 for the left.
import { lerp } from "hangtime/vehicles";
import type { Shortcut } from "./layout.ts";
import { bendAt, type Corner, from, type Place, type Plan, traceBend } from "./plan.ts";

export interface Straight {
  start: Place;
  length: number;
  size: number;
  side: number;
}

type Stretch = (plan: Plan, straight: Straight) => void;

const ACROSS = Math.PI / 2;
/** A shortcut's barrier reaches this far on the side away from the long way round (m). */
const BARRIER = 75;
/** The long way swings out this far, and clears the barrier's end by this (m). */
const SWING = 76;
const BERTH = 10;
/** It takes this much of a straight (m). */
const DETOUR = 170;

/** A swell that comes toward the rider, `skew` off dead ahead. */
function addHeadSea(
  plan: Plan,
  middle: Place,
  radius: number,
  length: number,
  steepness: number,
  skew: number,
): void {
  const { x, z, heading } = from(middle, 0, 0, Math.PI + skew);
  const amplitude = length * steepness;
  plan.swells.push({ x, z, radius, length, amplitude, speed: 9, direction: heading, sharp: 0.4 });
}

/** Lays the long way round a barrier, with a gate at each end. Returns where the barrier crosses, and its near end. */
function detour(plan: Plan, { start, length, side }: Straight, takes: Shortcut["takes"]): [Place, number] {
  const middle = from(start, length / 2);
  const corner = (ahead: number, aside: number, radius: number): Corner => {
    const { x, z } = from(middle, ahead, side * aside);
    return [x, z, radius];
  };
  const [first, last] = [-1, 1].map((way) => from(middle, (way * DETOUR) / 2));
  const corners = [
    corner(-DETOUR / 2, 0, 0),
    corner(18 - DETOUR / 2, 0, 36),
    corner(0, SWING, 34),
    corner(DETOUR / 2 - 18, 0, 36),
    corner(DETOUR / 2, 0, 0),
  ];
  for (let i = 1; i < 4; i++) traceBend(plan, bendAt(corners[i - 1], corners[i], corners[i + 1]));
  plan.gates.push({ ...first, width: 44 }, { ...last, width: 44 });
  plan.shortcuts.push({ takes, line: [first, last].map(({ x, z }) => [x, z]) });
  return [middle, SWING - 17 - BERTH];
}

/** A strip across the straight, between two distances to one side, ends and all. */
function across(middle: Place, side: number, near: number, far: number, radius: number) {
  const length = Math.max(0, Math.abs(far - near) - 2 * radius);
  return { ...from(middle, 0, (side * (near + far)) / 2, ACROSS), length, radius };
}

export const STRETCHES = {
  /** Sheltered water. */
  calm(): void {},
  /** A ramp on the line, with room to pass it, and a following swell to come down on. */
  ramp(plan, { start, length, size, side }): void {
    const lip = Math.max(45, length - 140);
    plan.ramps.push({ ...from(start, lip - 8), length: 16, width: 16, height: lerp(3.3, 4.1, size) });
    const { x, z, heading } = from(start, lip + 66, 0, 0.3 * side);
    plan.swells.push({
      x,
      z,
      radius: 64,
      length: 30,
      amplitude: 1.2,
      speed: 12,
      direction: heading,
      sharp: 0,
    });
  },
  /** Short, steep waves that break toward the rider. */
  reef(plan, { start, length, size, side }): void {
    addHeadSea(
      plan,
      from(start, length / 2 - 22),
      length / 2 - 8,
      lerp(46, 54, size),
      lerp(0.036, 0.04, size),
      0.15 * side,
    );
  },
  /** The open sea: long, tall swells, met head on. */
  ocean(plan, { start, length, size, side }): void {
    addHeadSea(
      plan,
      from(start, length / 2 - 22),
      length / 2 - 8,
      lerp(62, 72, size),
      lerp(0.038, 0.042, size),
      0.25 * side,
    );
  },
  /** A following sea, whose faces can be ridden. */
  rollers(plan, { start, length, size, side }): void {
    const { x, z, heading } = from(start, length / 2, 0, 0.2 * side);
    const swell = { length: 48, amplitude: lerp(1.5, 2, size), speed: 15, direction: heading, sharp: 0.1 };
    plan.swells.push({ x, z, radius: length / 2 + 15, ...swell });
  },
  /** Between two quays. */
  canal(plan, { start, length, size }): void {
    for (const side of [-1, 1]) {
      const quay = from(start, length / 2 + 5, side * lerp(19, 14, size));
      plan.walls.push({ ...quay, length: Math.max(0, length - 50), radius: 3, height: 5 });
    }
  },
  /** Under a great arch. */
  arch(plan, { start, length, size }): void {
    plan.arches.push({ ...from(start, length * 0.6), span: lerp(40, 28, size), radius: 7, height: 22 });
  },
  /** A shortcut over a spit of sand, which only a boost skims. */
  spit(plan, straight): void {
    const [middle, end] = detour(plan, straight, "boost");
    const { side, size } = straight;
    plan.sandbars.push(across(middle, side, -BARRIER, end, lerp(22, 25, size)));
    plan.islands.push({ ...across(middle, side, end - 22, end - 4, 9), cliff: 5, height: 9 });
  },
  /** A shortcut through a narrow arch in a headland. */
  needle(plan, straight): void {
    const [middle, end] = detour(plan, straight, "nerve");
    const { side, size } = straight;
    const span = lerp(11, 8, size);
    plan.arches.push({ ...middle, span, radius: 5, height: 14 });
    for (const [near, far] of [
      [span / 2 + 3, end],
      [-span / 2 - 3, -BARRIER],
    ])
      plan.islands.push({ ...across(middle, side, near, far, 11), cliff: 13, height: 22 });
  },
  /** A shortcut over a breakwater, from a narrow ramp. */
  leap(plan, straight): void {
    const [middle, end] = detour(plan, straight, "nerve");
    const { side, size } = straight;
    plan.walls.push({ ...across(middle, side, -BARRIER, end, 2.5), height: 4.5 });
    plan.ramps.push({ ...from(middle, -34), length: 16, width: lerp(10, 7, size), height: 4 });
  },
} as const satisfies Record<string, Stretch>;

export type StretchName = keyof typeof STRETCHES;
