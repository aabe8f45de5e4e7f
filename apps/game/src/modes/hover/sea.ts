import type { Wave } from "hangtime/vehicles";
import { type Container, Geometry, UniformGroup } from "pixi.js";
import type { Lens } from "../../picture/lens.ts";
import { colourUniform, type Optics } from "./optics.ts";
import type { Palette } from "./palette.ts";

const ROWS = 84;
const COLUMNS = 36;
/** Each row of the grid is this much further from the last. */
const GROWTH = 0.062;
const HORIZON = 30_000;
/** The ripples repeat over this distance (m) and this time (s), so both can be kept small. */
const RIPPLE_SPAN = 240;
const RIPPLE_SECONDS = 100;

// The grid is a fan that turns with the lens. aPosition is across it, from -1 to 1, and along it (m).
const VERTEX = `
  attribute vec2 aPosition;
  uniform vec4 uFan;
  uniform vec3 uRipple;
  uniform vec2 uSwell;
  varying vec4 vRipple, vWater;
  varying vec2 vFar;
  void main() {
    float across = aPosition.x * ((aPosition.y + abs(uLensHeight)) * uFan.z + 3.0);
    vec2 offset = aPosition.y * uFan.xy + across * vec2(uFan.y, -uFan.x);
    float range = length(offset) + 0.01;
    vec3 sea = seaAt(offset, ${GROWTH} * range);
    gl_Position = toClip(vec3(offset.x, sea.y - uLensHeight, offset.y));

    float facing = dot(sea.xz, offset) / range;
    float grazing = range / (range + 9.0 * abs(uLensHeight) + 20.0);
    float toSun = (gl_Position.x / max(gl_Position.w, 0.5) - uFan.w) * uFan.z;
    vec2 place = offset + uRipple.xy;
    vRipple = vec4(place / 12.0, place.yx / 7.5 + uRipple.z);
    vWater = vec4(
      0.5 + 0.4 * sea.y * uSwell.x - 1.1 * facing + 0.2 * grazing,
      sea.y * uSwell.x - uSwell.y,
      grazing * (0.55 - 3.0 * facing),
      grazing / (1.0 + 70.0 * toSun * toSun));
    vFar = vec2(hazeAt(range), 0.004 + range * range * 0.00002);
  }`;

// Flat bands of colour that follow the swell, with edges that a cheap ripple makes wander.
const FRAGMENT = `
  precision highp float;
  uniform vec3 uTrough, uCrest, uSheen, uFoam, uGlint, uMist;
  varying vec4 vRipple, vWater;
  varying vec2 vFar;
  vec4 wave(vec4 turns) {
    vec4 saw = abs(fract(turns) * 2.0 - 1.0);
    return saw * saw * (3.0 - 2.0 * saw) - 0.5;
  }
  void main() {
    vec4 warp = wave(vRipple);
    vec4 fine = wave(vec4(vRipple.y * 5.0, vRipple.x * 2.0 + vRipple.z, vRipple.w * 2.0 - vRipple.y * 3.0, vRipple.x * 4.0) + warp.wxyz * 0.75);
    float near = 1.0 / (1.0 + 9.0 * vFar.y);
    float ripple = (fine.x + fine.y + fine.z + 0.6 * fine.w) * near;
    float sharp = 0.25 / vFar.y;

    float level = 6.0 * vWater.x + 0.3 * ripple + 0.4 * warp.x * near;
    float banded = floor(level) + clamp(fract(level) * sharp * 0.5 , 0.0, 1.0) * 1.0 - 0.5;
    vec3 colour = mix(uTrough, uCrest, clamp(mix(level, banded, 0.6 * near) / 6.0, 0.0, 1.15));
    colour = mix(colour, uSheen, clamp(vWater.z, 0.0, 0.8));
    colour = mix(colour, uSheen, 0.3 * clamp((ripple - 1.0) * sharp, 0.0, 1.0));
    colour = mix(colour, uGlint, vWater.w * (0.3 + clamp((ripple + vWater.w - 1.0) * sharp, 0.0, 0.9)));
    colour = mix(colour, uFoam, 0.9 * clamp((vWater.y + 0.13 * ripple + 0.16 * (warp.x + warp.w) * near) * sharp * 3.0, 0.0, 1.0) * (0.35 + 0.65 * clamp((0.42 + 1.2 * vWater.y - abs(ripple)) * sharp, 0.0, 1.0)));
    gl_FragColor = vec4(mix(colour, uMist, vFar.x), 1.0);
  }`;

export interface Sea {
  readonly mesh: Container;
  /** `sunX` is where the sun is across the screen, in pixels. */
  draw(lens: Lens, time: number, width: number, sunX: number): void;
}

export function createSeaPicture(optics: Optics, waves: readonly Wave[], palette: Palette): Sea {
  // The height of a typical crest. Only the tallest break into foam, and flat water never does.
  const crest = Math.hypot(...waves.map(({ amplitude }) => amplitude));
  const own = new UniformGroup({
    uFan: { value: new Float32Array(4), type: "vec4<f32>" },
    uRipple: { value: new Float32Array(3), type: "vec3<f32>" },
    uSwell: { value: [1 / Math.max(crest, 0.5), 0.97], type: "vec2<f32>" },
    uTrough: colourUniform(palette.sea.trough),
    uCrest: colourUniform(palette.sea.crest),
    uSheen: colourUniform(palette.sea.sheen),
    uFoam: colourUniform(palette.sea.foam),
    uGlint: colourUniform(palette.sun.colour),
    uMist: colourUniform(palette.haze),
  });
  return {
    mesh: optics.mesh(createFan(), VERTEX, FRAGMENT, own),
    draw(lens, time, width, sunX): void {
      const spread = (1.1 * Math.max(lens.centre.x, width - lens.centre.x)) / lens.focal;
      own.uniforms.uFan.set([Math.sin(lens.heading), Math.cos(lens.heading), spread, (2 * sunX) / width - 1]);
      own.uniforms.uRipple.set([lens.x % RIPPLE_SPAN, lens.z % RIPPLE_SPAN, 0.13 * (time % RIPPLE_SECONDS)]);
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
      corners.push((2 * column) / COLUMNS - 1, row === ROWS ? HORIZON : 5 * (1 + GROWTH) ** row - 7);
      if (row > 0 && column > 0)
        indices.push(at, at - 1, at - COLUMNS - 2, at, at - COLUMNS - 2, at - COLUMNS - 1);
    }
  }
  return new Geometry({
    attributes: { aPosition: { buffer: new Float32Array(corners), format: "float32x2" } },
    indexBuffer: new Uint16Array(indices),
  });
}
