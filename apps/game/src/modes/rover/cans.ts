import type { RoverRun } from "hangtime/modes";
import { routeObjectsNear, roverHasMet } from "hangtime/vehicles";
import { fill } from "../../render/triangles.ts";
import { CAN, FUEL, HULL } from "./lighting.ts";
import { corner, type Model } from "./model.ts";
import { band, billboard, groundHoop, lathe, onGround, type Spot } from "./primitives.ts";

/** What is rebuilt each frame: paint on the ground, bodies, and light in the air. */
export interface FrameModels {
  paint: Model;
  bodies: Model;
  air: Model;
}

/** How far off cans are drawn, which is past the horizon (m), and how many at most. */
const CAN_SIGHT = 330;
const MOST_CANS = 24;
/** Further off than this, a can is only a drum in its beam (m). */
const DETAIL_SIGHT = 150;
const BEAM_HEIGHT = 13;
// biome-ignore format: a radius and a height for each hoop
const DRUM = [[0.45, 0], [0.68, 0.2], [0.68, 1.5], [0.4, 1.8]] as const;
// biome-ignore format: the cap, and the band
const FITTINGS = [[[0.3, 1.8], [0.3, 2.1]], [[0.72, 0.7], [0.72, 1]]] as const;

/** Each stands in a beam of light, so that it is seen in time to turn for it. */
export function drawCans(
  { paint, bodies, air }: FrameModels,
  { site }: RoverRun,
  followed: number,
  from: Spot,
  time: number,
): void {
  const { route, terrain } = site;
  const distance = (can: number): number => Math.abs(route.x[can] - from.x) + Math.abs(route.z[can] - from.z);
  const cans = routeObjectsNear(route, from.x, from.z + CAN_SIGHT / 2 - 20, CAN_SIGHT / 2 + 20)
    .filter((each) => route.kind[each] === "can" && !roverHasMet(site, followed, each))
    .sort((a, b) => distance(a) - distance(b));
  for (const can of cans.subarray(0, MOST_CANS)) {
    const foot = onGround(terrain, route.x[can], route.z[can]);
    const held = { ...foot, y: foot.y + 0.9 + 0.2 * Math.sin(2.4 * time + can) };
    lathe(bodies, held, DRUM, FUEL);
    if (distance(can) < DETAIL_SIGHT) {
      band(paint, groundHoop(terrain, foot, 0, 16), groundHoop(terrain, foot, 4, 16), CAN, 0.6, 0);
      band(paint, groundHoop(terrain, foot, 2.1, 16), groundHoop(terrain, foot, 2.3, 16), CAN, 0.8);
      for (const fitting of FITTINGS) lathe(bodies, held, fitting, HULL);
    }
    billboard(air, { ...held, y: held.y + 0.9 }, 2.8, CAN, 0.5, 0);
    const first = corner(air, { ...held, y: held.y + 2 }, CAN, 0.7);
    for (const [x, y] of [
      [-0.9, 2],
      [0, BEAM_HEIGHT],
      [0.9, 2],
    ])
      corner(air, { x: held.x + x, y: held.y + y, z: held.z }, CAN, 0);
    fill(air, first);
  }
}
