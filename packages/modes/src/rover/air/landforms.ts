// Bowls, ridges and rilles: what is dug into the land or heaped on it. Each has a slope everywhere, with no crease.
import { cos, lerp, sin } from "hangtime/vehicles";
import { ease } from "./land.ts";
import type { MoonLayout, Ridge, Rille } from "./layout.ts";

/** One record for all three, so that the loop over a cell's landforms sees one shape of object. */
export interface Landform {
  kind: "bowl" | "ridge" | "rille";
  x: number;
  z: number;
  forwardX: number;
  forwardZ: number;
  halfLength: number;
  /** Of the crest or the rim (m). */
  height: number;
  /** It changes nothing further than this from its middle line (m). */
  reach: number;
  /** A hollow's, to its rim (m). */
  radius: number;
  depth: number;
  meander: number;
  /** A ridge's. */
  before: number;
  after: number;
  sharp: number;
}

/** A lip is rounded over about this much ground on each side (m). */
const LIP = 1.5;
/** Past this far inside its rim, a rille is too steep to drive out of (m). */
const BRINK = 0.15;
/** From one bend of a rille to the next on the same side (m). */
const MEANDER_LENGTH = 260;

/** How far the ground slopes up to the rim of a hollow (m). */
export function flankOf(radius: number): number {
  return Math.min(5 + 0.6 * radius, 30);
}

/** How far a ridge runs on past each end of its crest (m). */
export function taperOf(height: number): number {
  return 4 + 1.5 * height;
}

export function landformsOf({ bowls = [], ridges = [], rilles = [] }: MoonLayout): Landform[] {
  return [
    ...bowls.map(([x, z, radius, depth, rim]) =>
      landform("bowl", { x, z, depth, rim, width: 2 * radius }, radius + flankOf(radius)),
    ),
    ...ridges.map((ridge) =>
      landform("ridge", ridge, Math.max(ridge.before, ridge.after) + LIP + taperOf(ridge.height)),
    ),
    ...rilles.map((rille) =>
      landform("rille", rille, rille.width / 2 + flankOf(rille.width / 2) + rille.meander),
    ),
  ];
}

function landform(kind: Landform["kind"], given: Partial<Ridge & Rille>, reach: number): Landform {
  const { x = 0, z = 0, heading = 0, length = 0, width = 0, depth = 0, meander = 0 } = given;
  const { rim = 0, height = rim, before = 0, after = 0, sharp = 0 } = given;
  const [forwardX, forwardZ, halfLength, radius] = [sin(heading), cos(heading), length / 2, width / 2];
  return {
    kind,
    x,
    z,
    forwardX,
    forwardZ,
    halfLength,
    height,
    reach,
    radius,
    depth,
    meander,
    before,
    after,
    sharp,
  };
}

/** Whether it may change the ground within `margin` of (x, z). */
export function reaches(form: Landform, x: number, z: number, margin: number): boolean {
  const ahead = aheadOf(form, x, z);
  const beyond = Math.abs(asideOf(form, x, z)) - form.halfLength;
  if (form.kind !== "ridge") return Math.max(Math.abs(ahead), beyond) < form.reach + margin;
  return (
    Math.max(-form.before - ahead, ahead - form.after) < LIP + margin &&
    beyond < taperOf(form.height) + margin
  );
}

/** What it adds to the land's height at (x, z). */
export function heightOf(form: Landform, x: number, z: number): number {
  if (form.kind !== "ridge") return hollowHeight(form, fromMiddle(form, x, z));
  const beyond = Math.abs(asideOf(form, x, z)) - form.halfLength;
  return ridgeHeight(form, aheadOf(form, x, z)) * ease(1 - beyond / taperOf(form.height));
}

/** Whether it is a rille, and (x, z) is past its brink. */
export function isOverRille(form: Landform, x: number, z: number): boolean {
  return form.kind === "rille" && fromMiddle(form, x, z) < form.radius - BRINK;
}

function aheadOf(form: Landform, x: number, z: number): number {
  return (x - form.x) * form.forwardX + (z - form.z) * form.forwardZ;
}

function asideOf(form: Landform, x: number, z: number): number {
  return (x - form.x) * form.forwardZ - (z - form.z) * form.forwardX;
}

/** The distance from a hollow's middle line. */
function fromMiddle(form: Landform, x: number, z: number): number {
  const aside = asideOf(form, x, z);
  const beyond = Math.max(Math.abs(aside) - form.halfLength, 0);
  const across = aheadOf(form, x, z) - (form.meander > 0 ? form.meander * bendAt(aside / MEANDER_LENGTH) : 0);
  return Math.sqrt(across * across + beyond * beyond);
}

function ridgeHeight({ height, before, after, sharp }: Landform, ahead: number): number {
  const up = Math.max(1 - fromLip(Math.abs(ahead), LIP) / (ahead < 0 ? before : after), 0);
  return height * up * up * lerp(3 - 2 * up, 1, sharp);
}

function hollowHeight({ kind, radius, depth, height }: Landform, distance: number): number {
  const lip = Math.min(LIP, radius / 4);
  if (distance >= radius) {
    const up = Math.max(1 - fromLip(distance - radius, lip) / (flankOf(radius) - lip), 0);
    return height * up * up;
  }
  const out = 1 - fromLip(radius - distance, lip) / (radius - lip / 2);
  const wall = kind === "rille" ? out * out * out * out * out * out : out * out;
  return lerp(-depth, height, wall);
}

/** Much like `distance`, but it leaves 0 with no slope, which rounds a lip. */
function fromLip(distance: number, lip: number): number {
  return distance < lip ? (distance * distance) / (2 * lip) : distance - lip / 2;
}

/** Much like -cos of period 1, lifted to run from 0 to 1, so that a rille is square to its heading at its middle. */
function bendAt(phase: number): number {
  return ease(2 * Math.abs(phase - Math.round(phase)));
}
