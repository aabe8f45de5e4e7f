import { Buffer, BufferUsage, Container, Geometry, Mesh, UniformGroup } from "pixi.js";
import type { Camera } from "../../render/perspective.ts";
import { localToWorld } from "../../render/transform.ts";
import type { Placement } from "../view.ts";
import { type Facet, minus, normalOf } from "./facets.ts";
import { rgb, type SeaUniforms } from "./uniforms.ts";

/** Facets that are sent to the GPU once, and then only moved. */
export interface Model {
  readonly mesh: Container;
  /** `bend` is how far it has gone from its first shape to its second. */
  place(camera: Camera, placement: Placement, bend?: number): void;
  /** Fades it as one surface, so that its far side never shows through its near. */
  fade(alpha: number): void;
}

const VERTEX = `
  attribute vec3 aPosition, aNormal, aBend, aFloat;
  attribute vec4 aColor;
  uniform mat3 uTurn;
  uniform vec4 uPlace, uColor;
  uniform vec3 uSun, uLight, uShade;
  varying vec4 vColor;
  void main() {
    vec3 offset = uTurn * (aPosition + aBend * uPlace.w) + uPlace.xyz;
    if (aFloat.z > 0.0) {
      vec2 mooring = aFloat.xy + uPlace.xz;
      vec3 sea = seaAt(mooring);
      offset += vec3(-0.6 * sea.x * aPosition.y, sea.y, -0.6 * sea.z * aPosition.y);
    }
    gl_Position = toClip(offset);
    if (uColor.a == 0.0) gl_Position.z += 0.0001 * gl_Position.w;
    vec3 normal = uTurn * aNormal;
    normal = faceforward(normal, offset, normal);
    vec3 light = mix(uShade, uLight, max(aColor.a, smoothstep(-0.6, 0.45, dot(normal, uSun))));
    vColor = vec4(mix(aColor.rgb * light, uHaze, hazeAt(length(offset))), 1.0) * uColor;
  }`;

const FRAGMENT = `
  varying vec4 vColor;
  void main() {
    gl_FragColor = vColor;
  }`;

/** `bent` is a second shape with the same facets in the same order. */
export function createModel(seaUniforms: SeaUniforms, facets: readonly Facet[], bent = facets): Model {
  const vertices: number[] = [];
  const indices: number[] = [];
  for (const [index, facet] of facets.entries()) {
    const { corners, colour, glows, floats } = facet;
    const first = vertices.length / 16;
    const normal = normalOf(facet);
    for (const [i, corner] of corners.entries()) {
      const [x, z] = floats === "draped" || !floats ? [corner[0], corner[2]] : floats;
      vertices.push(
        ...corner,
        ...normal,
        ...minus(bent[index].corners[i], corner),
        x,
        z,
        floats ? 1 : 0,
        ...rgb(colour),
        glows ? 1 : 0,
      );
      if (i > 1) indices.push(first, first + i - 1, first + i);
    }
  }
  const buffer = new Buffer({ data: new Float32Array(vertices), usage: BufferUsage.VERTEX });
  const triple = (at: number) => ({ buffer, format: "float32x3", stride: 64, offset: 12 * at }) as const;
  const geometry = new Geometry({
    attributes: {
      aPosition: triple(0),
      aNormal: triple(1),
      aBend: triple(2),
      aFloat: triple(3),
      aColor: { ...triple(4), format: "float32x4" },
    },
    indexBuffer: new Uint32Array(indices),
  });
  const own = new UniformGroup({
    uTurn: { value: new Float32Array(9), type: "mat3x3<f32>" },
    uPlace: { value: new Float32Array(4), type: "vec4<f32>" },
  });
  const paint = seaUniforms.mesh(geometry, VERTEX, FRAGMENT, own);
  // With no alpha it leaves only its depth, just behind the nearest faces, which are then all that is painted.
  const mask = new Mesh({ geometry, shader: paint.shader, state: paint.state, alpha: 0, visible: false });
  const mesh = new Container({ children: [mask, paint] });
  return {
    mesh,
    place(camera, placement, bend = 0): void {
      const turn = localToWorld({ ...placement, x: 0, y: 0, z: 0 });
      const [right, up, ahead] = [turn(1, 0, 0), turn(0, 1, 0), turn(0, 0, 1)];
      own.uniforms.uTurn.set([right.x, right.y, right.z, up.x, up.y, up.z, ahead.x, ahead.y, ahead.z]);
      own.uniforms.uPlace.set([placement.x - camera.x, placement.y - camera.y, placement.z - camera.z, bend]);
      own.update();
    },
    fade(alpha: number): void {
      paint.alpha = alpha;
      mask.visible = alpha < 1;
      mesh.visible = alpha > 0;
      mesh.zIndex = Number(alpha < 1);
    },
  };
}
