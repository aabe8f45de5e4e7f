import type { Wave } from "hangtime/vehicles";
import { type Container, Geometry, UniformGroup } from "pixi.js";
import type { Camera } from "../../render/perspective.ts";
import type { Palette } from "./palette.ts";
import { colourUniform, GRID_GROWTH, RIPPLE, type SeaUniforms } from "./uniforms.ts";

const ROWS = 84;
const COLUMNS = 36;
const HORIZON = 30_000;
/** The ripples repeat over this distance (m) and this time (s), so both can be kept small. */
const RIPPLE_SPAN = 240;
const RIPPLE_SECONDS = 100;

// The grid is a fan that turns with the camera. aPosition is across it, from -1 to 1, and along it (m).
const VERTEX = `
  attribute vec2 aPosition;
  uniform vec4 uFan;
  uniform vec3 uRipple;
  uniform float uSwell;
  varying vec4 vRipple, vWater;
  varying vec2 vFar;
  void main() {
    float across = aPosition.x * ((aPosition.y + abs(uEyeHeight)) * uFan.z + 3.0);
    vec2 offset = aPosition.y * uFan.xy + across * vec2(uFan.y, -uFan.x);
    float range = length(offset) + 0.01;
    vec3 sea = seaAt(offset);
    gl_Position = toClip(vec3(offset.x, sea.y - uEyeHeight, offset.y));

    float facing = dot(sea.xz, offset) / range;
    float grazing = range / (range + 9.0 * abs(uEyeHeight) + 20.0);
    float toSun = (gl_Position.x / max(gl_Position.w, 0.5) - uFan.w) * uFan.z;
    vec2 place = offset + uRipple.xy;
    vRipple = vec4(place / 12.0, place.yx / 7.5 + uRipple.z);
    // How light the water is, how near to breaking, how much sky it mirrors, and how much sun.
    vWater = vec4(
      0.52 + 0.36 * sea.y * uSwell - 1.7 * facing + 0.16 * grazing,
      sea.y * uSwell - 0.96,
      grazing * (0.5 - 3.5 * facing),
      grazing / (1.0 + 70.0 * toSun * toSun));
    vFar = vec2(hazeAt(range), 0.004 + range * range * 0.00002);
  }`;

// Flat bands of colour that follow the swell, with edges that a cheap ripple makes wander.
const FRAGMENT = `
  precision highp float;
  uniform vec3 uTrough, uCrest, uSheen, uFoam, uGlint, uMist;
  varying vec4 vRipple, vWater;
  varying vec2 vFar;
  ${RIPPLE}
  void main() {
    vec4 warp = wave(vRipple);
    vec4 turns = vec4(7.0 * vRipple.y, 3.0 * vRipple.x + vRipple.z, 2.0 * vRipple.w - 5.0 * vRipple.y, 6.0 * vRipple.x);
    float near = 1.0 / (1.0 + 9.0 * vFar.y);
    float ripple = dot(wave(turns + 0.75 * warp.wxyz), vec4(1.0, 1.0, 1.0, 0.7)) * near;
    float level = 6.0 * vWater.x + 0.16 * ripple + 0.4 * warp.x * near;
    float surf = vWater.y + 0.1 * ripple + 0.13 * (warp.x + warp.w) * near;

    // Four hard edges, softened with distance: a band, a fleck, the rim of the foam and the lace in it.
    vec4 edges = vec4(fract(level), ripple - 1.08, 3.0 * surf, 0.34 + 0.9 * vWater.y - abs(ripple));
    edges = clamp(edges * 0.2 / vFar.y, 0.0, 1.0);
    float banded = mix(level, floor(level) + edges.x - 0.5, 0.85 * near);
    vec3 colour = mix(uTrough, uCrest, clamp(banded / 6.0, -0.1, 1.15));
    colour = mix(colour, uSheen, clamp(vWater.z, 0.0, 0.7) + 0.24 * edges.y);
    colour = mix(colour, uGlint, vWater.w * (0.3 + clamp((ripple + vWater.w - 1.0) * 8.0, 0.0, 0.9)));
    colour = mix(colour, uFoam, edges.z * (0.32 + 0.6 * edges.w));
    gl_FragColor = vec4(mix(colour, uMist, vFar.x), 1.0);
  }`;

export interface Sea {
  readonly mesh: Container;
  /** `sunX` is where the sun is across the screen, in pixels. */
  draw(camera: Camera, time: number, width: number, sunX: number): void;
}

export function createSeaPicture(seaUniforms: SeaUniforms, waves: readonly Wave[], palette: Palette): Sea {
  // The height of a typical crest. Only the tallest break into foam, and flat water never does.
  const crest = Math.hypot(...waves.map(({ amplitude }) => amplitude));
  const own = new UniformGroup({
    uFan: { value: new Float32Array(4), type: "vec4<f32>" },
    uRipple: { value: new Float32Array(3), type: "vec3<f32>" },
    uSwell: { value: 1 / Math.max(crest, 0.5), type: "f32" },
    uTrough: colourUniform(palette.sea.trough),
    uCrest: colourUniform(palette.sea.crest),
    uSheen: colourUniform(palette.sea.sheen),
    uFoam: colourUniform(palette.sea.foam),
    uGlint: colourUniform(palette.sun.colour),
    uMist: colourUniform(palette.haze),
  });
  return {
    mesh: seaUniforms.mesh(createFan(), VERTEX, FRAGMENT, own),
    draw(camera, time, width, sunX): void {
      const spread = (1.1 * Math.max(camera.centre.x, width - camera.centre.x)) / camera.focal;
      own.uniforms.uFan.set([
        Math.sin(camera.heading),
        Math.cos(camera.heading),
        spread,
        (2 * sunX) / width - 1,
      ]);
      own.uniforms.uRipple.set([
        camera.x % RIPPLE_SPAN,
        camera.z % RIPPLE_SPAN,
        0.13 * (time % RIPPLE_SECONDS),
      ]);
      own.update();
    },
  };
}

/** Near rows come first, so that the water behind a crest fails the depth test and is never shaded. */
function createFan(): Geometry {
  const corners: number[] = [];
  const indices: number[] = [];
  for (let row = 0; row <= ROWS; row++) {
    for (let column = 0; column <= COLUMNS; column++) {
      const at = corners.length / 2;
      corners.push((2 * column) / COLUMNS - 1, row === ROWS ? HORIZON : 5 * (1 + GRID_GROWTH) ** row - 7);
      if (row > 0 && column > 0)
        indices.push(at, at - 1, at - COLUMNS - 2, at, at - COLUMNS - 2, at - COLUMNS - 1);
    }
  }
  return new Geometry({
    attributes: { aPosition: { buffer: new Float32Array(corners), format: "float32x2" } },
    indexBuffer: new Uint16Array(indices),
  });
}
