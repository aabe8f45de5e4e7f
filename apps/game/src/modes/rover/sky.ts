import { TAU } from "hangtime/vehicles";
import { Geometry } from "pixi.js";
import { mix } from "../../render/colour.ts";
import { randomAt } from "../../render/noise.ts";
import { disc, ellipse, glow, polygon } from "../../render/shapes.ts";
import { uniform } from "../../render/world/lighting.ts";
import { BLENDED } from "../../render/world/part.ts";
import { createSky } from "../../render/world/sky.ts";
import type { World } from "../../render/world/world.ts";
import type { Palette } from "./palette.ts";

const STARS = 1900;
const SPACE = 0x020309;

const VERTEX = `
  in vec2 aCorner;
  uniform vec4 uEarth;
  uniform vec3 uRight, uUp;
  out vec2 vAt;
  void main() {
    vec3 toward = vec3(cos(uEarth.y) * sin(uEarth.x), sin(uEarth.y), cos(uEarth.y) * cos(uEarth.x));
    vAt = 1.15 * aCorner;
    // It is laid out on the screen, so that a wide lens leaves it round.
    gl_Position = uProject * vec4(toward, 0.0);
    gl_Position += gl_Position.w * uEarth.z * (uProject * vec4(vAt.x * uRight + vAt.y * uUp, 0.0));
    gl_Position.z = 0.999999 * gl_Position.w;
  }`;

const FRAGMENT = `
  uniform vec4 uEarth;
  in vec2 vAt;
  #ifdef FINE
  #define FINEST 0.02
  #else
  #define FINEST 0.1
  #endif
  float lumps(vec3 at) {
    float sum = 0.0;
    for (float size = 0.5; size > FINEST; size *= 0.55) {
      at = mat3(0.0, 1.6, 1.2, -1.6, 0.72, -0.96, -1.2, -0.96, 1.28) * at;
      at += 0.6 * sin(at.yzx);
      sum += size * dot(sin(at), cos(at.zxy));
    }
    return sum;
  }
  void main() {
    float radius = length(vAt);
    vec3 normal = vec3(vAt / max(radius, 1.0), sqrt(max(1.0 - radius * radius, 0.0)));
    vec3 globe = vec3(mat2(0.92, 0.39, -0.39, 0.92) * normal.xy, normal.z);
    float height = lumps(1.1 * globe + 4.0), north = abs(globe.y);
    vec3 land = mix(vec3(0.66, 0.52, 0.32), vec3(0.2, 0.33, 0.16), smoothstep(0.1, 0.3, abs(north - 0.35) + 0.5 - height));
    vec3 seen = mix(vec3(0.04, 0.17, 0.45), land, smoothstep(0.24, 0.28, height));
    float cloud = lumps(globe * vec3(1.7, 3.2, 1.7) + 0.5 * sin(4.0 * globe.yxx) + 9.0) + smoothstep(0.75, 1.0, north);
    seen = mix(seen, vec3(0.9, 0.92, 0.95), smoothstep(0.0, 0.65, cloud));
    seen = mix(seen, vec3(0.35, 0.6, 1.0), 0.8 * pow(1.0 - normal.z, 2.0));
    float day = smoothstep(-0.12, 0.55, dot(normal, vec3(0.9 * sin(uEarth.w), 0.35, cos(uEarth.w))));
    float solid = smoothstep(1.01, 0.99, radius), air = 0.5 * pow(smoothstep(1.15, 0.95, radius), 3.0);
    colour = vec4(mix(air * vec3(0.25, 0.5, 1.0), seen, solid) * (day + 0.05), solid);
  }`;

/** `vista` is the bearing at which the route's best view lies. From the far side there is no Earth, and the galaxy glows. */
export function createMoonSky(world: World, palette: Palette, vista: number, isFarSide: boolean): void {
  const { sun } = world.lighting;
  createSky(
    world,
    [
      [0, palette.glow],
      [0.22, mix(palette.glow, SPACE, 0.65)],
      [0.6, SPACE],
    ],
    (batch) => {
      const galaxy = (bearing: number): number => 0.2 + 0.5 * Math.sin(bearing - vista);
      for (let i = 0; i < STARS; i++) {
        const [x, luck, size] = [TAU * randomAt(i, 1), randomAt(i, 2), randomAt(i, 3) ** 9];
        const height = i % 2 ? Math.asin(luck) : galaxy(x) + 0.3 * (luck - 0.5) * randomAt(i, 4);
        const radius = 0.0011 + 0.0018 * size;
        const corners = [0, 1, 2].map((corner) => ({
          x: x + (radius * Math.sin((TAU * corner) / 3)) / Math.cos(height),
          y: radius * Math.cos((TAU * corner) / 3) - height,
        }));
        polygon(batch, corners, mix(0xa8c4ff, 0xffe0c0, randomAt(i, 5)), 0.35 + size);
        if (isFarSide && i % 16 === 0)
          ellipse(batch, { x, y: -height }, 0.15, 0.08, mix(0x4a5cff, 0xffa8c0, luck), 0.13, 0, 6);
      }
      if (palette.isNight) return;
      const centre = { x: sun.bearing, y: -sun.height };
      glow(batch, centre, 0.13, sun.colour, 0.9);
      for (const [wide, tall] of [
        [0.3, 0.004],
        [0.004, 0.11],
      ])
        ellipse(batch, centre, wide, tall, sun.colour, 0.9, 0, 4);
      disc(batch, centre, 0.014, 0xffffff);
    },
  );
  if (isFarSide) return;
  const side = Math.sign(Math.sin(sun.bearing - vista));
  const place = palette.isNight ? [sun.bearing, 0.25] : [vista - 0.24 * side, 0.2];
  const geometry = new Geometry({
    attributes: { aCorner: [-1, -1, 1, -1, 1, 1, -1, 1] },
    indexBuffer: new Uint16Array([0, 1, 2, 0, 2, 3]),
  });
  const [right, up] = [new Float32Array(3), new Float32Array(3)];
  world.add({
    layer: "sky",
    vertex: VERTEX,
    fragment: FRAGMENT,
    uniforms: {
      uEarth: uniform([...place, palette.earth, side * palette.phase]),
      uRight: uniform(right),
      uUp: uniform(up),
    },
    draw({ camera, paint }): void {
      right.set([camera.right.x, camera.right.y, camera.right.z]);
      up.set([camera.up.x, camera.up.y, camera.up.z]);
      paint(geometry, BLENDED);
    },
    destroy: () => geometry.destroy(true),
  });
}
