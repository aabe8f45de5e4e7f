import type { Placement } from "../view.ts";
import type { Point3 } from "./lens.ts";

/** It writes into `point` if given one, for those who place hundreds in a frame. */
export type Placer = (x: number, y: number, z: number, point?: Point3) => Point3;

/** Takes a vehicle's own coordinates, which are x to its right, y up and z ahead, into the world. */
export function placer({ x, y, z, heading, pitch, roll }: Placement): Placer {
  const [east, north] = [Math.sin(heading), Math.cos(heading)];
  const [climb, level] = [Math.sin(pitch), Math.cos(pitch)];
  const [tip, upright] = [Math.sin(roll), Math.cos(roll)];
  return (right, up, ahead, point = { x: 0, y: 0, z: 0 }) => {
    const across = right * upright + up * tip;
    const over = up * upright - right * tip;
    const along = ahead * level - over * climb;
    point.x = x + across * north + along * east;
    point.y = y + over * level + ahead * climb;
    point.z = z - across * east + along * north;
    return point;
  };
}
