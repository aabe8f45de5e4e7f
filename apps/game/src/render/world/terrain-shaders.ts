// The ground fills most of the picture, so the plain one is lit at its vertices and reads no grain from a texture.
// uChunk is a chunk's corner and the side of a cell. uGrain is where its grain starts, how rough it is, and how far it has grown.
import { CELLS, SIDE } from "./chunk.ts";

/** The grain repeats over this distance (m), and again over one eight times as long. */
export const GRAIN_SPAN = 16;

// A slope that faces a low sun keeps its detail.
const EXPOSE = `
  vec3 exposed(vec3 seen) {
    vec3 squared = seen * seen;
    return mix(seen * inversesqrt(sqrt(1.0 + 1.3 * squared * squared)), uFog.rgb, vFog);
  }`;

export const VERTEX = `
  in vec3 aShape, aCoarse;
  in vec4 aColour;
  uniform vec4 uChunk, uGrain;
  out vec2 vSpot, vSlope;
  out vec3 vColour, vSunlit;
  out float vClose;
  ${EXPOSE}
  void main() {
    vec2 across = uChunk.w * clamp(vec2(gl_VertexID % ${SIDE}, gl_VertexID / ${SIDE}) - 1.0, 0.0, ${CELLS}.0);
    vec3 shape = mix(aCoarse, aShape, uGrain.w);
    vec3 normal = normalize(vec3(-shape.y, 1.0, -shape.z));
    place(uChunk.xyz + vec3(across.x, shape.x, across.y), normal);
    vSpot = across + uGrain.xy;
    #if defined(FINE)
    vSlope = shape.yz;
    vColour = aColour.bgr;
    #elif !defined(CASTING)
    vColour = exposed(aColour.bgr * vShade);
    vSunlit = exposed(aColour.bgr * (vShade + sunOn(normal) * uSunlight.rgb)) - vColour;
    vClose = uGrain.z * max(0.0, 1.0 - length(uChunk.xz + across) / 50.0);
    #endif
  }`;

export const FRAGMENT = `
  uniform sampler2D uGrainMap;
  uniform vec4 uGrain;
  in vec2 vSpot, vSlope;
  in vec3 vColour, vSunlit;
  in float vClose;
  ${EXPOSE}
  void main() {
    #ifdef FINE
    vec2 spot = vSpot / ${GRAIN_SPAN}.0;
    vec3 grain = uGrain.z * (texture(uGrainMap, spot).rgb + 0.7 * texture(uGrainMap, spot / 8.0).rgb - 0.85);
    vec3 normal = normalize(vec3(-vSlope.x - grain.x, 1.0, -vSlope.y - grain.y));
    colour = vec4(exposed(lit(vColour * (1.0 + 0.6 * grain.z), normal, 0.0)), 1.0);
    #else
    // A pit of some size in each square metre, dark on its side toward the sun.
    vec2 cell = floor(vSpot), luck = fract(cell * vec2(0.1373, 0.2719));
    luck = fract((luck + luck.yx + vec2(0.3, 0.7)) * dot(luck, luck.yx + 41.7));
    vec2 from = (vSpot - cell - 0.3 - 0.4 * luck) * (3.4 + 26.0 * fract(37.0 * luck.x));
    float pit = max(1.0 - dot(from, from), 0.0) * vClose;
    colour = vec4(vColour + vSunlit * (sunshine() * (1.0 - pit * (0.2 + 2.0 * dot(from, uSun.xz)))), 1.0);
    #endif
  }`;
