import type { Point3 } from "../perspective.ts";
import { addVertex, clear, createTriangles, type Triangles, upload } from "../triangles.ts";
import { writeOffset } from "./instances.ts";
import { uniform } from "./lighting.ts";
import { BLENDED, type Part } from "./part.ts";
import type { World } from "./world.ts";

/** See-through triangles, such as tracks, rings and beams. Solids hide them, and later ones cover earlier ones. */
export interface Marks extends Triangles {
  origin: Point3;
}

// A mark is judged a little nearer than it is, so that one on the ground never sinks in.
const VERTEX = `
  in vec3 aPosition;
  in vec4 aColor;
  uniform vec3 uOrigin;
  out vec4 vColour;
  void main() {
    vec3 offset = aPosition + uOrigin;
    place(offset, vec3(0.0, 1.0, 0.0));
    gl_Position.z -= 0.014 + 0.0001 * gl_Position.w;
    vColour = aColor.bgra;
  }`;

const FRAGMENT = `
  in vec4 vColour;
  void main() {
    colour = vec4(fogged(vColour.rgb), 1.0) * vColour.a;
  }`;

/** They are unlit, unless `style` has a fragment shader of its own, which is given `vColour`. */
export function createMarks(
  world: World,
  style: Partial<Pick<Part, "fragment" | "uniforms" | "layer">> = {},
): Marks {
  const marks = {
    ...createTriangles(3),
    origin: { x: 0, y: 0, z: 0 },
  };
  const origin = new Float32Array(3);
  world.add({
    layer: "marks",
    vertex: VERTEX,
    fragment: FRAGMENT,
    ...style,
    uniforms: { ...style.uniforms, uOrigin: uniform(origin) },
    draw({ camera, paint }): void {
      writeOffset(origin, marks.origin, camera);
      if (marks.indexCount > 0) paint(marks.mesh.geometry, BLENDED);
    },
    destroy: () => marks.mesh.destroy(),
  });
  return marks;
}

/** Replaces all the marks with what `draw` adds, which should be within a few kilometres of `origin`. */
export function redrawMarks(marks: Marks, origin: Point3, draw: () => void): void {
  marks.origin = origin;
  clear(marks);
  draw();
  upload(marks);
}

/** Adds a corner, and returns its index, for `strip`, `quad` and `fill`. */
export function corner(marks: Marks, x: number, y: number, z: number, colour: number, alpha = 1): number {
  const index = addVertex(marks, colour, alpha);
  marks.vertices[4 * index] = x - marks.origin.x;
  marks.vertices[4 * index + 1] = y - marks.origin.y;
  marks.vertices[4 * index + 2] = z - marks.origin.z;
  return index;
}
