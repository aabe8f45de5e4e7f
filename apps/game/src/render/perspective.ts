// A perspective view of the x/z plane from behind and above. At heading 0, +z runs up the screen and +x to its right.
import { type Box, boxAround } from "./box.ts";
import type { Point } from "./shapes.ts";

export interface Point3 extends Point {
  z: number;
}

/** Where a camera is (x, y, z) and how it looks. */
export interface Viewpoint extends Point3 {
  heading: number;
  /** Below the horizontal (rad). */
  tilt: number;
  /** The size on screen of one unit, one unit away (CSS pixels). */
  focal: number;
  /** Where the line of sight meets the screen (CSS pixels). */
  centre: Point;
}

/** A viewpoint with its three unit axes worked out. */
export interface Camera extends Viewpoint {
  right: Point3;
  up: Point3;
  forward: Point3;
}

/** A place on the screen, in CSS pixels from the top left. */
export interface Projected extends Point {
  /** Along the line of sight. Under `NEAREST` the point is behind the camera, and should not be drawn. */
  depth: number;
  /** Pixels for one unit of the world, there. */
  scale: number;
}

const NEAREST = 0.1;

export function createCamera(viewpoint: Viewpoint): Camera {
  const [east, north] = [Math.sin(viewpoint.heading), Math.cos(viewpoint.heading)];
  const [down, level] = [Math.sin(viewpoint.tilt), Math.cos(viewpoint.tilt)];
  return {
    ...viewpoint,
    right: { x: north, y: 0, z: -east },
    up: { x: east * down, y: level, z: north * down },
    forward: { x: east * level, y: -down, z: north * level },
  };
}

export function project(camera: Camera, x: number, y: number, z: number): Projected {
  const { right, up, forward } = camera;
  const dx = x - camera.x;
  const dy = y - camera.y;
  const dz = z - camera.z;
  const depth = dx * forward.x + dy * forward.y + dz * forward.z;
  const scale = camera.focal / Math.max(depth, NEAREST);
  return {
    x: camera.centre.x + (dx * right.x + dz * right.z) * scale,
    y: camera.centre.y - (dx * up.x + dy * up.y + dz * up.z) * scale,
    depth,
    scale,
  };
}

/** The box on screen round an upright cylinder, or undefined if that is behind the camera. */
export function boxOfCylinder(camera: Camera, foot: Point3, radius: number, height: number): Box | undefined {
  const { right } = camera;
  const corners = [-radius, radius].flatMap((across) =>
    [-radius, radius].flatMap((along) =>
      [0, height].map((up) =>
        project(
          camera,
          foot.x + across * right.x - along * right.z,
          foot.y + up,
          foot.z + across * right.z + along * right.x,
        ),
      ),
    ),
  );
  return corners.every(({ depth }) => depth > NEAREST) ? boxAround(corners) : undefined;
}

/** The screen's y for level ground at any great distance. */
export function horizonOf({ centre, focal, tilt }: Viewpoint): number {
  return centre.y - focal * Math.tan(tilt);
}

/**
 * `project` for a vertex shader. The matrix (a mat3, by columns) takes a point's offset from the camera to
 * (x·depth, y·depth, depth). Offsets keep their digits in 32 bits, however far from the origin the camera is.
 */
export function cameraMatrix({ right, up, forward, focal, centre }: Camera): number[] {
  return (["x", "y", "z"] as const).flatMap((axis) => [
    centre.x * forward[axis] + focal * right[axis],
    centre.y * forward[axis] - focal * up[axis],
    forward[axis],
  ]);
}
