import { Shader } from "pixi.js";
import type { Point3 } from "../../render/perspective.ts";
import { addVertex, clear, createTriangles, fill, type Triangles, upload } from "../../render/triangles.ts";

/** Coloured faces in the world, which the GPU projects. So scenery is built once, however the camera moves. */
export interface Model extends Triangles {
  /** Vertices are kept as offsets from here, since they have too few digits for the far end of a route. */
  origin: Point3;
}

/** The ground falls away as on a ball of this radius, so that things rise over a near horizon (m). */
export const MOON_RADIUS = 1500;
/** To the sides it falls by only this share of that. */
const SIDEWAYS_CURVE = 0.4;

// Far ground pales, and near ground darkens, which gives depth where there is no air to do it.
const VERTEX = `
  attribute vec3 aPosition;
  attribute vec4 aColor;
  uniform mat3 uProjectionMatrix, uWorldTransformMatrix, uEye;
  uniform vec4 uColor;
  uniform vec3 uOffset;
  uniform float uNudge;
  varying vec4 vColor;
  void main() {
    vec3 offset = aPosition + uOffset;
    offset.y -= (offset.z * offset.z + ${SIDEWAYS_CURVE} * offset.x * offset.x) / ${2 * MOON_RADIUS}.0;
    vec3 seen = uEye * offset;
    gl_Position = vec4((uProjectionMatrix * uWorldTransformMatrix * seen).xy, seen.z - 4.0 * (1.0 + uNudge), seen.z);
    vec3 colour = mix(aColor.bgr, vec3(0.56, 0.55, 0.72), 0.36 * smoothstep(50.0, 330.0, offset.z));
    float shade = (1.0 - smoothstep(0.8, 3.4, offset.z / abs(offset.y))) * (1.0 - smoothstep(0.75, 0.95, colour.r));
    colour *= 1.0 - shade * vec3(0.33, 0.33, 0.21);
    vColor = vec4(colour * aColor.a, aColor.a) * uColor;
  }`;

const FRAGMENT = `
  varying vec4 vColor;
  void main() { gl_FragColor = vColor; }`;

/** What lies on the ground is judged nearer than it is by this share of its distance, so that it never sinks in. */
const NUDGES = { solid: 0, paint: 0.025, ghost: 0.027, vehicle: 0.03 };

/** Paint hides nothing, so its later faces cover its earlier ones. */
export function createModel(kind: keyof typeof NUDGES): Model {
  const view = {
    uEye: { value: new Float32Array(9), type: "mat3x3<f32>" },
    uOffset: { value: new Float32Array(3), type: "vec3<f32>" },
    uNudge: { value: NUDGES[kind], type: "f32" },
  };
  const shader = Shader.from({ gl: { vertex: VERTEX, fragment: FRAGMENT }, resources: { view } });
  const triangles = createTriangles(3, shader);
  triangles.mesh.state.depthTest = true;
  triangles.mesh.state.depthMask = kind !== "paint";
  return { ...triangles, origin: { x: 0, y: 0, z: 0 } };
}

/** Replaces all that some models show with what `build` adds. */
export function rebuild(models: readonly Model[], origin: Point3, build: () => void): void {
  for (const model of models) {
    model.origin = origin;
    clear(model);
  }
  build();
  for (const model of models) upload(model);
}

/** Where the vertex shader puts a point, as the ground curves away from `eye`. */
export function curved({ x, y, z }: Point3, eye: Point3): Point3 {
  return { x, y: y - ((z - eye.z) ** 2 + SIDEWAYS_CURVE * (x - eye.x) ** 2) / (2 * MOON_RADIUS), z };
}

/** `matrix` is the `cameraMatrix` of a camera at `eye`. */
export function viewFrom({ mesh, origin }: Model, eye: Point3, matrix: readonly number[]): void {
  const { uEye, uOffset } = (mesh.shader as Shader).resources.view.uniforms;
  uEye.set(matrix);
  uOffset.set([origin.x - eye.x, origin.y - eye.y, origin.z - eye.z]);
}

/** Adds a vertex, and returns its index. `colour` is 0xRRGGBB. */
export function corner(model: Model, { x, y, z }: Point3, colour: number, alpha = 1): number {
  const index = addVertex(model, colour, alpha);
  model.vertices[4 * index] = x - model.origin.x;
  model.vertices[4 * index + 1] = y - model.origin.y;
  model.vertices[4 * index + 2] = z - model.origin.z;
  return index;
}

/** Every corner must be in sight of the first, as in any convex shape. */
export function face(model: Model, corners: readonly Point3[], colour: number, alpha = 1): void {
  const first = model.vertexCount;
  for (const each of corners) corner(model, each, colour, alpha);
  fill(model, first);
}
