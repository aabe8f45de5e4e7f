import "pixi.js/mesh";
import { Buffer, BufferUsage, Geometry, Mesh, Shader } from "pixi.js";

/**
 * Triangles with a colour at each corner, drawn in one call. Flat shapes and long gradients are the whole
 * look, and this gives both with no textures and no tessellator.
 */
export interface Sketch {
  readonly mesh: Mesh<Geometry, Shader>;
  /** x, y and a packed colour for each vertex. */
  vertices: Float32Array;
  /** The same bytes, for writing the colours. */
  packed: Uint32Array;
  indices: Uint32Array;
  vertexCount: number;
  indexCount: number;
}

const VERTEX = `
  attribute vec2 aPosition;
  attribute vec4 aColor;
  uniform mat3 uProjectionMatrix, uWorldTransformMatrix, uTransformMatrix;
  uniform vec4 uColor;
  varying vec4 vColor;
  void main() {
    gl_Position = vec4((uProjectionMatrix * uWorldTransformMatrix * uTransformMatrix * vec3(aPosition, 1.0)).xy, 0.0, 1.0);
    vColor = vec4(aColor.bgr * aColor.a, aColor.a) * uColor;
  }`;

// Half a level of noise keeps a long gradient from banding.
const FRAGMENT = `
  precision highp float;
  varying vec4 vColor;
  void main() {
    float grain = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5;
    gl_FragColor = vec4(vColor.rgb + grain * vColor.a / 255.0, vColor.a);
  }`;

let shader: Shader | undefined;

/** Destroying the mesh, or a container that holds it, frees its buffers. */
export function createSketch(): Sketch {
  const vertices = new Float32Array(3 * 256);
  const indices = new Uint32Array(3 * 256);
  const buffer = new Buffer({ data: vertices, usage: BufferUsage.VERTEX | BufferUsage.COPY_DST });
  const geometry = new Geometry({
    attributes: {
      aPosition: { buffer, format: "float32x2", stride: 12, offset: 0 },
      aColor: { buffer, format: "unorm8x4", stride: 12, offset: 8 },
    },
    indexBuffer: new Buffer({ data: indices, usage: BufferUsage.INDEX | BufferUsage.COPY_DST }),
  });
  shader ??= Shader.from({ gl: { vertex: VERTEX, fragment: FRAGMENT } });
  const mesh = new Mesh({ geometry, shader, visible: false });
  mesh.once("destroyed", () => geometry.destroy(true));
  return { mesh, vertices, packed: new Uint32Array(vertices.buffer), indices, vertexCount: 0, indexCount: 0 };
}

/** Replaces all that a sketch shows with what `draw` adds. Later triangles cover earlier ones. */
export function redraw(sketch: Sketch, draw: (sketch: Sketch) => void): Sketch {
  sketch.vertexCount = 0;
  sketch.indexCount = 0;
  draw(sketch);
  const { geometry } = sketch.mesh;
  sketch.mesh.visible = sketch.indexCount > 0;
  geometry.indexCount = sketch.indexCount;
  geometry.getBuffer("aPosition").setDataWithSize(sketch.vertices, 3 * sketch.vertexCount, true);
  geometry.indexBuffer.setDataWithSize(sketch.indices, sketch.indexCount, true);
  return sketch;
}

/** Adds a corner, and returns its index. `colour` is 0xRRGGBB. */
export function vertex(sketch: Sketch, x: number, y: number, colour: number, alpha = 1): number {
  const at = 3 * sketch.vertexCount;
  if (at === sketch.packed.length) {
    sketch.packed = doubled(sketch.packed);
    sketch.vertices = new Float32Array(sketch.packed.buffer);
  }
  sketch.vertices[at] = x;
  sketch.vertices[at + 1] = y;
  sketch.packed[at + 2] = ((Math.min(Math.max(alpha, 0), 1) * 255) << 24) | colour;
  return sketch.vertexCount++;
}

export function triangle(sketch: Sketch, a: number, b: number, c: number): void {
  if (sketch.indexCount === sketch.indices.length) sketch.indices = doubled(sketch.indices);
  sketch.indices[sketch.indexCount++] = a;
  sketch.indices[sketch.indexCount++] = b;
  sketch.indices[sketch.indexCount++] = c;
}

/** Four corners, in order round the edge. */
export function quad(sketch: Sketch, a: number, b: number, c: number, d: number): void {
  triangle(sketch, a, b, c);
  triangle(sketch, a, c, d);
}

export function doubled(array: Uint32Array): Uint32Array {
  const bigger = new Uint32Array(2 * array.length);
  bigger.set(array);
  return bigger;
}
