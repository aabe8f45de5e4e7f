// The light of a world, and the shader code that every part of it shares.
import { UniformGroup } from "pixi.js";
import { rgb } from "../colour.ts";
import type { Point3 } from "../perspective.ts";

/** Colours are 0xRRGGBB, and multiply a surface's own. A scene may change any value between frames. */
export interface Lighting {
  sun: {
    colour: number;
    strength: number;
    /** Clockwise from +z, and above the horizon (rad). */
    bearing: number;
    height: number;
    /** Near 0, all that the sun reaches is as bright, as on the Moon. From 2 up, light falls off as the cosine. */
    falloff: number;
  };
  /** The light in the shade: from above, from below, and from the camera, which keeps a backlit rider readable. */
  ambient: { sky: number; ground: number; fill: number };
  /** Half of a thing's colour is lost at `distance` (m). */
  fog: { colour: number; distance: number };
  /** The radii of the sharp and the coarse shadow map (m). Unless they are `essential`, the lowest quality has neither; else the coarse one. */
  shadows: { near: number; far: number; essential?: boolean };
  /** A spot light. It must be there when the world is made, and a strength of 0 turns it off. */
  lamp?: Lamp;
}

export interface Lamp {
  position: Point3;
  /** A unit vector. */
  direction: Point3;
  colour: number;
  strength: number;
  /** Where it has half of its strength (m), and from the middle of the beam to its edge (rad). */
  reach: number;
  spread: number;
}

export function towardSun({ sun: { bearing, height } }: Lighting): [number, number, number] {
  return [Math.sin(bearing) * Math.cos(height), Math.sin(height), Math.cos(bearing) * Math.cos(height)];
}

/** A uniform of two, three, four or sixteen numbers. It keeps the array, so writing to that changes it. */
export function uniform(values: ArrayLike<number>): { value: Float32Array; type: "vec4<f32>" } {
  const value = values instanceof Float32Array ? values : Float32Array.from(values);
  return { value, type: (value.length === 16 ? "mat4x4<f32>" : `vec${value.length}<f32>`) as "vec4<f32>" };
}

const MATRICES = ["uProject", "uShadow"] as const;
const VECTORS = [
  "uFarShadow",
  "uSun",
  "uSunlight",
  "uSky",
  "uGround",
  "uFill",
  "uFog",
  "uLampAt",
  "uLampAim",
  "uLamplight",
] as const;

export type SharedUniforms = UniformGroup<
  Record<(typeof MATRICES | typeof VECTORS)[number], ReturnType<typeof uniform>>
>;

export function createSharedUniforms(): SharedUniforms {
  const entries = [
    ...MATRICES.map((name) => [name, uniform(new Float32Array(16))]),
    ...VECTORS.map((name) => [name, uniform(new Float32Array(4))]),
  ];
  return new UniformGroup(Object.fromEntries(entries), { isStatic: true });
}

export function writeLighting(
  { uniforms }: SharedUniforms,
  lighting: Lighting,
  eye: Point3,
  shadowSize: number,
): void {
  const { sun, ambient, fog, lamp } = lighting;
  uniforms.uSun.set([...towardSun(lighting), 1 / shadowSize]);
  uniforms.uSunlight.set([...rgb(sun.colour, sun.strength), sun.falloff]);
  uniforms.uSky.set(rgb(ambient.sky));
  uniforms.uGround.set(rgb(ambient.ground));
  uniforms.uFill.set(rgb(ambient.fill));
  uniforms.uFog.set([...rgb(fog.colour), fog.distance ** 2]);
  if (!lamp) return;
  const { position, direction } = lamp;
  uniforms.uLampAt.set([position.x - eye.x, position.y - eye.y, position.z - eye.z, lamp.reach ** -2]);
  uniforms.uLampAim.set([direction.x, direction.y, direction.z, Math.cos(lamp.spread)]);
  uniforms.uLamplight.set(rgb(lamp.colour, lamp.strength));
}

export const UNIFORMS_GLSL = `uniform mat4 ${MATRICES.join()}; uniform vec4 ${VECTORS.join()};`;
