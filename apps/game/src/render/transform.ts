import type { Placement } from "../modes/view.ts";
import type { Point3 } from "./perspective.ts";

/** Takes a vehicle's own coordinates, which are x to its right, y up and z ahead, into the world. */
export function localToWorld({
  x,
  y,
  z,
  heading,
  pitch,
  roll,
}: Placement): (x: number, y: number, z: number) => Point3 {
  const [east, north] = [Math.sin(heading), Math.cos(heading)];
  const [climb, level] = [Math.sin(pitch), Math.cos(pitch)];
  const [tip, upright] = [Math.sin(roll), Math.cos(roll)];
  return (right, up, ahead) => {
    const across = right * upright + up * tip;
    const over = up * upright - right * tip;
    const along = ahead * level - over * climb;
    return {
      x: x + across * north + along * east,
      y: y + over * level + ahead * climb,
      z: z - across * east + along * north,
    };
  };
}
