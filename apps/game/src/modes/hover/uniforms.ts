import { TAU, type Wave, waveTerms } from "hangtime/vehicles";
import { type Geometry, type Mesh, Shader, UniformGroup } from "pixi.js";
import { type Camera, cameraMatrix } from "../../render/perspective.ts";
import { createMesh } from "../../render/triangles.ts";
import type { Palette } from "./palette.ts";

/** What the sea and all that is on it share: one camera, one light and one sum of waves. */
export interface SeaUniforms {
  /** A mesh that is tested against depth. */
  mesh(geometry: Geometry, vertex: string, fragment: string, own: UniformGroup): Mesh<Geometry, Shader>;
  shader(vertex: string, fragment: string, own: UniformGroup): Shader;
  aim(camera: Camera, time: number): void;
}

/** Each row of the sea's grid is this much further from the last. */
export const GRID_GROWTH = 0.062;

/** Shaders work in offsets from the camera, which keep their digits however far out it is. */
const preamble = (waves: number): string => `
  uniform mat3 uProjectionMatrix, uEye;
  uniform vec4 uWaves[${waves}];
  uniform vec3 uHaze;
  uniform float uEyeHeight;

  vec4 toClip(vec3 offset) {
    vec3 seen = uEye * offset;
    return vec4((uProjectionMatrix * seen).xy, seen.z - 0.6, seen.z);
  }

  // The slope along x, the height, and the slope along z. Waves too short for the grid there fade out.
  vec3 seaAt(vec2 offset) {
    float grid = ${GRID_GROWTH} * length(offset);
    vec3 sum = vec3(0.0);
    for (int i = 0; i < ${waves}; i++) {
      vec4 wave = uWaves[i];
      float phase = dot(wave.yz, offset) + wave.w;
      float amplitude = wave.x * (1.0 - smoothstep(0.9, 2.0, grid * length(wave.yz)));
      sum += amplitude * vec3(wave.y * cos(phase), sin(phase), wave.z * cos(phase));
    }
    return sum;
  }

  float hazeAt(float range) {
    return range * range / (range * range + 90000.0);
  }`;

/** For a fragment shader: four cheap, smooth waves from -0.5 to 0.5, which repeat at each whole turn. */
export const RIPPLE = `
  vec4 wave(vec4 turns) {
    vec4 saw = abs(fract(turns) * 2.0 - 1.0);
    return saw * saw * (3.0 - 2.0 * saw) - 0.5;
  }`;

export function rgb(colour: number): number[] {
  return [16, 8, 0].map((shift) => ((colour >> shift) & 255) / 255);
}

export function colourUniform(colour: number): { value: number[]; type: "vec3<f32>" } {
  return { value: rgb(colour), type: "vec3<f32>" };
}

export function createSeaUniforms(waves: readonly Wave[], palette: Palette): SeaUniforms {
  const terms = waves.map(waveTerms);
  // Pixi sends an array of one as if it were no array.
  const slots = Math.max(2, terms.length);

  const shared = new UniformGroup({
    uEye: { value: new Float32Array(9), type: "mat3x3<f32>" },
    uWaves: { value: new Float32Array(4 * slots), type: "vec4<f32>", size: slots },
    uEyeHeight: { value: 0, type: "f32" },
    uSun: { value: new Float32Array(3), type: "vec3<f32>" },
    uHaze: colourUniform(palette.haze),
    uLight: colourUniform(palette.light),
    uShade: colourUniform(palette.shade),
  });
  const shader: SeaUniforms["shader"] = (vertex, fragment, own) =>
    Shader.from({ gl: { vertex: preamble(slots) + vertex, fragment }, resources: { shared, own } });
  return {
    shader,
    mesh(geometry, vertex, fragment, own) {
      const mesh = createMesh(geometry, shader(vertex, fragment, own));
      mesh.state.depthTest = true;
      mesh.state.depthMask = true;
      return mesh;
    },
    aim(camera: Camera, time: number): void {
      const { uniforms } = shared;
      uniforms.uEye.set(cameraMatrix(camera));
      uniforms.uEyeHeight = camera.y;
      // From above and the sun's side, but with some from behind the camera, or a rider would be a silhouette.
      const { bearing } = palette.sun;
      uniforms.uSun.set([
        0.35 * Math.sin(bearing) - 0.55 * camera.forward.x + 0.3 * camera.right.x,
        0.75,
        0.35 * Math.cos(bearing) - 0.55 * camera.forward.z + 0.3 * camera.right.z,
      ]);
      for (const [i, [amplitude, perX, perZ, perSecond]] of terms.entries()) {
        uniforms.uWaves.set(
          [amplitude, perX, perZ, (perX * camera.x + perZ * camera.z - perSecond * time) % TAU],
          4 * i,
        );
      }
      shared.update();
    },
  };
}
