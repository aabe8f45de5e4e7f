import type { Point3 } from "../perspective.ts";

/** The choice is made again when the camera has moved by this share of the reach. */
const SLACK = 0.1;

/**
 * Picks the things within `reach` (m) of a camera, nearest first, and at most `most` of them. It returns the same
 * array until the camera has moved on, so that a model need be filled again only when the array is a new one.
 */
export function createNearby<Thing extends { x: number; z: number }>(
  things: readonly Thing[],
  reach: number,
  most = Infinity,
): (camera: Point3) => readonly Thing[] {
  let last = { x: Infinity, z: Infinity, slack: 0, near: things };
  return ({ x, z }) => {
    if (Math.hypot(x - last.x, z - last.z) <= last.slack) return last.near;
    const range = (thing: Thing): number => Math.sqrt((thing.x - x) ** 2 + (thing.z - z) ** 2);
    const near = things.filter((thing) => range(thing) < reach).sort((a, b) => range(a) - range(b));
    last = {
      x,
      z,
      slack: SLACK * (near.length > most ? range(near[most]) : reach),
      near: near.slice(0, most),
    };
    return last.near;
  };
}

/** Call what it returns on each frame. It passes a choice on to `fill` only when that is a new one. */
export function whenChanged<Things>(
  nearby: (camera: Point3) => Things,
  fill: (things: Things, camera: Point3) => void,
): (camera: Point3) => void {
  let shown: Things | undefined;
  return (camera) => {
    const things = nearby(camera);
    if (things !== shown) fill(things, camera);
    shown = things;
  };
}
