import { quat } from "gl-matrix";
import { Buffer, BufferUsage, Geometry } from "pixi.js";
import type { Placement } from "../../modes/view.ts";
import { rgb } from "../colour.ts";
import type { Point3 } from "../perspective.ts";
import { type Facet, minus, normalOf, type Vector } from "./facets.ts";
import { addInstance, createInstances, uploadInstances, vec4Attributes, writeOffset } from "./instances.ts";
import { uniform } from "./lighting.ts";
import { BLENDED, BLENDED_WITH_DEPTH, OPAQUE, type Part } from "./part.ts";
import type { World } from "./world.ts";

/** Facets that are sent to the GPU once. Any number of copies are drawn in one call, and stay until `clear`. */
export interface Model {
  /** Under 1, it fades as one surface, so that its far side never shows through its near, and casts no shadow. */
  alpha: number;
  clear(): void;
  add(copy: Copy): void;
}

export interface Copy extends Point3, Partial<Pick<Placement, "heading" | "pitch" | "roll">> {
  /** In place of the three angles, for a part of something that is turned itself. */
  rotation?: quat;
  scale?: number | Vector;
  /** Multiplies its colours. */
  tint?: number;
  /** How far it has gone from its first shape to its second. */
  bend?: number;
}

export interface ModelOptions {
  /** A second shape, with the same facets in the same order. */
  bent?: readonly Facet[];
  castsShadow?: boolean;
}

const VERTEX = `
  in vec4 aCorner, aNormal, aBend, aColour, aPlace, aTurn, aScale, aTint;
  uniform vec4 uOrigin;
  flat out vec4 vColour, vNormal;
  vec3 turned(vec3 v) {
    return v + 2.0 * cross(aTurn.xyz, cross(aTurn.xyz, v) + aTurn.w * v);
  }
  void main() {
    vec3 offset = turned((aCorner.xyz + aBend.xyz * aPlace.w) * aScale.xyz) + aPlace.xyz + uOrigin.xyz;
    vec3 normal = normalize(turned(aNormal.xyz / aScale.xyz));
    normal = faceforward(normal, offset, normal);
    vColour = vec4(aColour.rgb * aTint.rgb, aColour.a);
    vNormal = vec4(normal, aNormal.w);
    place(offset, normal);
    // With no alpha it leaves only its depth, just behind the nearest faces, which are then all that is painted.
    if (uOrigin.w == 0.0) gl_Position.z += 0.0001 * gl_Position.w;
  }`;

const FRAGMENT = `
  uniform vec4 uOrigin;
  flat in vec4 vColour, vNormal;
  void main() {
    vec3 seen = fogged(mix(lit(vColour.rgb, vNormal.xyz, vNormal.w), vColour.rgb, vColour.a));
    colour = uOrigin.w < 1.0 ? vec4(seen, 1.0) * uOrigin.w : vec4(seen, 1.0 - vColour.a * (1.0 - vFog));
  }`;

/** The turn that `localToWorld` makes. */
export function rotationOf(
  { heading = 0, pitch = 0, roll = 0 }: Partial<Placement>,
  out = quat.create(),
): quat {
  quat.rotateY(out, quat.identity(out), heading);
  return quat.rotateZ(out, quat.rotateX(out, out, -pitch), -roll);
}

export function createModel(
  world: World,
  facets: readonly Facet[],
  { bent = facets, castsShadow = true }: ModelOptions = {},
): Model {
  const copies = createInstances("aPlace", "aTurn", "aScale", "aTint");
  const geometry = geometryOf(facets, bent, copies.attributes);
  const origin = new Float32Array(4);
  const turn = quat.create();
  const model: Model = {
    alpha: 1,
    clear(): void {
      copies.count = 0;
    },
    add(copy: Copy): void {
      const { scale = 1, tint = 0xffffff, bend = 0 } = copy;
      const at = addInstance(copies, copy);
      const { data } = copies;
      data[at + 3] = bend;
      data.set(copy.rotation ?? rotationOf(copy, turn), at + 4);
      for (let i = 0; i < 3; i++) {
        data[at + 8 + i] = typeof scale === "number" ? scale : scale[i];
        data[at + 12 + i] = ((tint >> (16 - 8 * i)) & 255) / 255;
      }
    },
  };
  world.add({
    get layer(): Part["layer"] {
      return model.alpha < 1 ? "faded" : "solid";
    },
    vertex: VERTEX,
    fragment: FRAGMENT,
    uniforms: { uOrigin: uniform(origin) },
    castsShadow,
    draw({ camera, isShadow, paint }): void {
      if (copies.count === 0 || model.alpha <= 0 || (isShadow && model.alpha < 1)) return;
      uploadInstances(copies);
      writeOffset(origin, copies.origin, camera);
      origin[3] = 0;
      if (model.alpha < 1) paint(geometry, BLENDED_WITH_DEPTH, copies.count);
      origin[3] = model.alpha;
      paint(geometry, model.alpha < 1 ? BLENDED : OPAQUE, copies.count);
    },
    destroy: () => geometry.destroy(true),
  });
  return model;
}

function geometryOf(
  facets: readonly Facet[],
  bent: readonly Facet[],
  instanced: Geometry["attributes"],
): Geometry {
  const vertices: number[] = [];
  const indices: number[] = [];
  for (const [index, facet] of facets.entries()) {
    const { corners, colour, glows, gloss = 0 } = facet;
    const first = vertices.length / 16;
    const [normal, paint] = [normalOf(facet), rgb(colour)];
    for (const [i, corner] of corners.entries()) {
      const bend = minus(bent[index].corners[i], corner);
      vertices.push(...corner, 0, ...normal, gloss, ...bend, 0, ...paint, glows ? 1 : 0);
      if (i > 1) indices.push(first, first + i - 1, first + i);
    }
  }
  const buffer = new Buffer({
    data: new Float32Array(vertices),
    usage: BufferUsage.VERTEX | BufferUsage.STATIC,
  });
  return new Geometry({
    attributes: { ...vec4Attributes(buffer, ["aCorner", "aNormal", "aBend", "aColour"]), ...instanced },
    indexBuffer: new Uint32Array(indices),
  });
}
