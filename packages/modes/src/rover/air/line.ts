// A path's points, made into a smooth line of short straight pieces.
import { hypot, lerp } from "hangtime/vehicles";
import type { PathPoint } from "./layout.ts";

/** A place on the middle line of the way (m). */
export interface WayPoint {
  x: number;
  z: number;
  /** Of the floor, before any ridge, bowl or rille. */
  y: number;
  halfWidth: number;
  /** The heights of the banks. */
  left: number;
  right: number;
  /** The direction of travel, as a unit vector. */
  forwardX: number;
  forwardZ: number;
  /** How far along the path it is. A fork's points share out the stretch of the path that it stands in for. */
  along: number;
}

/** Points that are evenly spaced, and about this far apart (m). */
export type Line = readonly WayPoint[];
export const SPACING = 5;

/** The height of a bank that a point does not give (m). */
const USUAL_BANK = 6;

export function createLine(path: readonly PathPoint[]): WayPoint[] {
  const curve = curveThrough(path);
  const distances = [0];
  for (let i = 1; i < curve.length; i++) distances.push(distances[i - 1] + gap(curve[i - 1], curve[i]));
  const length = distances[curve.length - 1];
  const pieces = Math.ceil(length / SPACING);
  let next = 1;
  const spaced = Array.from({ length: pieces + 1 }, (_, i) => {
    const along = (length * i) / pieces;
    while (next < curve.length - 1 && distances[next] < along) next++;
    const share = (along - distances[next - 1]) / (distances[next] - distances[next - 1] || 1);
    return [...curve[next].map((value, field) => lerp(curve[next - 1][field], value, share)), along];
  });
  return spaced.map(([x, z, y, halfWidth, left, right, along], i) => {
    const [forwardX, forwardZ] = directionAt(spaced, i);
    return { x, z, y, halfWidth, left, right, forwardX, forwardZ, along };
  });
}

/** A Hermite curve in x and z. Heights and widths change evenly from point to point. */
function curveThrough(path: readonly PathPoint[]): number[][] {
  const points = path.map(([x, z, y, halfWidth, left = USUAL_BANK, right = left]) => [
    x,
    z,
    y,
    halfWidth,
    left,
    right,
  ]);
  const curve = [points[0]];
  for (let i = 1; i < points.length; i++) {
    const [from, to] = [points[i - 1], points[i]];
    const [out, into] = [directionAt(points, i - 1), directionAt(points, i)];
    const chord = gap(from, to);
    const steps = Math.ceil(chord / SPACING);
    for (let step = 1; step <= steps; step++) {
      const t = step / steps;
      const point = from.map((value, field) => lerp(value, to[field], field < 2 ? t * t * (3 - 2 * t) : t));
      for (const axis of [0, 1]) point[axis] += chord * t * (1 - t) * (out[axis] * (1 - t) - into[axis] * t);
      curve.push(point);
    }
  }
  return curve;
}

/** Of the circle through a point and its two neighbours, so that a short step beside a long one makes no kink. */
function directionAt(points: readonly PathPoint[], i: number): number[] {
  const [from, at, to] = [points[i - 1] ?? points[i], points[i], points[i + 1] ?? points[i]];
  const [behind, ahead] = [gap(from, at) || 1, gap(at, to) || 1];
  const [x, z] = [0, 1].map(
    (axis) => ((at[axis] - from[axis]) * ahead) / behind + ((to[axis] - at[axis]) * behind) / ahead,
  );
  const size = hypot(x, z) || 1;
  return [x / size, z / size];
}

export function gap(from: PathPoint, to: PathPoint): number {
  return hypot(to[0] - from[0], to[1] - from[1]);
}
