// The circles of soft dust that stall a rover. A corridor's ground is not dug, so there the bowl is traced in the shader.
import type { RoverRun } from "hangtime/modes";
import { clamp, TAU } from "hangtime/vehicles";
import { rgb } from "../../render/colour.ts";
import { seedAt } from "../../render/noise.ts";
import type { Point3 } from "../../render/perspective.ts";
import { strip } from "../../render/shapes.ts";
import { uniform } from "../../render/world/lighting.ts";
import { corner, createMarks, redrawMarks } from "../../render/world/marks.ts";
import { createNearby, whenChanged } from "../../render/world/nearby.ts";
import type { World } from "../../render/world/world.ts";
import type { Land } from "./land.ts";
import type { Soil } from "./palette.ts";

const SIGHT = 330;
const MOST = 110;
/** The hoops of each mark, in radii. The crest, at 1, is the very circle that stalls. */
const HOOPS = [0, 0.4, 0.75, 1, 1.25];

// A corner's red and green are its place in the crater, and its blue is the crater's luck.
const FRAGMENT = `
  uniform vec4 uSoil;
  in vec4 vColour;
  void main() {
    vec2 at = 2.5 * vColour.rg - 1.25;
    float radius = length(at), depth = uSoil.w * (0.7 + 0.6 * vColour.b), open = 1.0;
    float inside = smoothstep(1.01, 0.97, radius);
    vec2 slope = -at * 2.0 * depth * smoothstep(1.25, 1.0, radius);
    if (radius < 1.0 && depth > 0.0) {
      // Where the line of sight meets a bowl of this depth, and whether the sun clears the rim from there.
      vec3 sight = vOffset.xyz / length(vOffset.xz);
      float lean = dot(at, sight.xz) - 0.5 * sight.y / depth;
      at += sight.xz * (sqrt(lean * lean + 1.0 - radius * radius) - lean);
      vec2 atRim = at + uSun.xz * depth * (1.0 - dot(at, at)) / uSun.y;
      open = smoothstep(1.03, 0.9, length(atRim + 0.025 * sin(13.0 * atRim.yx)));
    }
    vec2 lumps = sin(17.0 * at + 2.0 * sin(11.0 * at.yx + 20.0 * vColour.b)) * sin(29.0 * at.yx + 2.0 * sin(23.0 * at));
    vec2 ripples = 0.1 * at * sin(40.0 * radius + 1.5 * sin(7.0 * at.x));
    slope = mix(slope, depth > 0.0 ? 2.0 * depth * at : ripples, inside) + 0.09 * lumps;
    float shade = mix(0.95, mix(0.45, 0.9, dot(at, at) * sign(depth)), inside) * mix(0.16, 1.0, open);
    vec3 seen = lit(uSoil.rgb * shade, normalize(vec3(-slope.x, 1.0, -slope.y)), 0.0);
    float cover = depth > 0.0 ? smoothstep(1.2, 1.02, radius + 0.03 * lumps.x) : 0.85 * inside;
    colour = vec4(fogged(min(seen, 0.85)), 1.0) * cover;
  }`;

export function createCraters(
  world: World,
  { course, ground }: RoverRun,
  land: Land,
  soil: Soil,
): (camera: Point3) => void {
  const marks = createMarks(world, {
    fragment: FRAGMENT,
    uniforms: { uSoil: uniform([...rgb(soil.plain), ground ? 0 : 0.2]) },
  });
  const nearby = createNearby(
    (course.craters ?? []).map(([x, z, radius]) => ({ x, z, radius })),
    SIGHT,
    MOST,
  );
  return whenChanged(nearby, (craters, camera) => {
    redrawMarks(marks, camera, () => {
      // Along z, so that those that overlap keep their order.
      for (const { x, z, radius } of [...craters].sort((a, b) => b.z - a.z)) {
        const sides = clamp(Math.round(1.5 * radius), 14, 40);
        strip(marks, sides + 1, (i) => {
          for (const hoop of HOOPS) {
            const [across, along] = [Math.sin, Math.cos].map((wave) => hoop * wave((TAU * i) / sides));
            const [east, north] = [x + radius * across, z + radius * along];
            const place = (Math.round(102 * (across + 1.25)) << 16) | (Math.round(102 * (along + 1.25)) << 8);
            corner(marks, east, land.heightAt(east, north) + 0.06, north, place | (seedAt({ x, z }) & 255));
          }
        });
      }
    });
  });
}
