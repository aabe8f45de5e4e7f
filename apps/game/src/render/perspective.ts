// A perspective camera. At heading 0, +z runs up the screen and +x to its right.
import { mat4 } from "gl-matrix";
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

/** A viewpoint with its three unit axes and its matrix worked out. */
export interface Camera extends Viewpoint {
  right: Point3;
  up: Point3;
  forward: Point3;
  /**
   * Takes a point's offset from the camera to its place on screen times its depth, a value for the depth buffer,
   * and its depth. Offsets keep their digits in 32 bits, however far from the origin the camera is.
   */
  matrix: mat4;
}

/** A place on the screen, in CSS pixels from the top left. */
export interface Projected extends Point {
  /** Along the line of sight. Under `NEAREST` the point is behind the camera, and should not be drawn. */
  depth: number;
  /** Pixels for one unit of the world, there. */
  scale: number;
}

const NEAREST = 0.3;

export function createCamera(viewpoint: Viewpoint): Camera {
  const { x, y, z, heading, tilt, focal, centre } = viewpoint;
  const view = mat4.fromXRotation(mat4.create(), -tilt);
  mat4.rotateY(view, view, -heading);
  const axis = (row: number): Point3 => ({ x: view[row], y: view[4 + row], z: view[8 + row] });
  const [right, up, forward] = [axis(0), axis(1), axis(2)];
  // biome-ignore format: a line for each column. There is no far plane.
  const lens = mat4.fromValues(
    focal, 0, 0, 0,
    0, -focal, 0, 0,
    centre.x, centre.y, 1, 1,
    0, 0, -2 * NEAREST, 0,
  );
  return {
    x,
    y,
    z,
    heading,
    tilt,
    focal,
    centre,
    right,
    up,
    forward,
    matrix: mat4.multiply(lens, lens, view),
  };
}

/** A camera at `eye` with `target` on its line of sight. */
export function lookAt(eye: Point3, target: Point3, focal: number, centre: Point): Camera {
  const [east, north] = [target.x - eye.x, target.z - eye.z];
  const tilt = Math.atan2(eye.y - target.y, Math.hypot(east, north));
  return createCamera({
    x: eye.x,
    y: eye.y,
    z: eye.z,
    heading: Math.atan2(east, north),
    tilt,
    focal,
    centre,
  });
}

/** The same camera with its picture moved across the screen, as by a shake. */
export function shifted(camera: Camera, { x, y }: Point): Camera {
  return createCamera({ ...camera, centre: { x: camera.centre.x + x, y: camera.centre.y + y } });
}

export function project(camera: Camera, x: number, y: number, z: number): Projected {
  const { matrix } = camera;
  const row = (i: number): number =>
    matrix[i] * (x - camera.x) + matrix[4 + i] * (y - camera.y) + matrix[8 + i] * (z - camera.z);
  const depth = row(3);
  const safe = Math.max(depth, NEAREST);
  return { x: row(0) / safe, y: row(1) / safe, depth, scale: camera.focal / safe };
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
