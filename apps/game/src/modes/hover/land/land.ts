// A circuit's land, and all that stands on it.
import type { HoverRun } from "hangtime/modes";
import { lerp } from "hangtime/vehicles";
import { mix } from "../../../render/colour.ts";
import { type Facet, moved } from "../../../render/world/facets.ts";
import { createModel } from "../../../render/world/model.ts";
import type { World } from "../../../render/world/world.ts";
import type { Frame } from "../../view.ts";
import { LANDMARKS } from "../landmarks/landmarks.ts";
import { coastOf } from "./coasts.ts";
import { facetsOf } from "./pieces.ts";
import { tuft } from "./plants.ts";
import { type Crag, dunesOf, spotsOf } from "./scatter.ts";
import { cragFacets, lintelFacets } from "./shapes.ts";
import { lampFacets } from "./works.ts";

/** The pieces in a square of this side are one model, which is left out when it is not in view (m). */
const DISTRICT = 140;
const CRAG_SHAPES = 3;
/** Between the lamps on a wall (m). */
const LAMP_SPACING = 22;

/** What it returns is called with each frame, and thins out the plants for a lower quality. */
export function createLandPicture(
  world: World,
  { course, circuit: { land } }: HoverRun,
  crags: Crag[],
): (frame: Frame) => void {
  const coast = coastOf(course);
  addDistricts(world, [
    ...land.pieces.map((piece) => ({ ...piece, facets: facetsOf(piece, coast) })),
    ...(course.arches ?? []).map((arch) => ({ ...arch, facets: lintelFacets(arch, coast) })),
  ]);
  const rocks = Array.from({ length: CRAG_SHAPES }, (_, seed) => createModel(world, cragFacets(coast, seed)));
  for (const [i, { x, z, heading, radius, height, foot }] of crags.entries())
    rocks[i % CRAG_SHAPES].add({ x, y: foot, z, heading, scale: [radius, height - foot, radius] });

  const lamps = createModel(world, lampFacets());
  for (const { x, z, heading, length, height } of course.walls ?? []) {
    const gaps = Math.ceil(length / LAMP_SPACING);
    for (let i = 0; i <= gaps; i++) {
      const along = length * (i / (gaps || 1) - 0.5);
      lamps.add({ x: x + along * Math.sin(heading), y: height, z: z + along * Math.cos(heading), heading });
    }
  }

  if (course.landmark) {
    const { outbuilding, outbuildingRoom } = LANDMARKS[course.landmark.kind];
    const buildings = createModel(world, outbuilding(coast));
    for (const spot of spotsOf(course, land, crags, outbuildingRoom))
      buildings.add({ ...spot, scale: lerp(0.85, 1.2, spot.luck) });
  }

  const tufts = createModel(world, tuft(mix(coast.turf[1], coast.sand, 0.2)), { castsShadow: false });
  for (const spot of dunesOf(course, land)) tufts.add({ ...spot, scale: lerp(0.7, 1.2, spot.luck) });

  const plants = coast.plants().map((facets) => createModel(world, facets));
  const spots = spotsOf(course, land, crags, coast.plantRoom);
  let planted = 0;
  return ({ quality: { detail } }) => {
    if (detail === planted) return;
    planted = detail;
    for (const model of plants) model.clear();
    for (const [i, spot] of spots.entries()) {
      const tint = mix(0xffffff, 0xc8d8b8, (7 * spot.luck) % 1);
      if ((i % 10) / 10 < detail)
        plants[Number(i % 3 === 2)].add({ ...spot, scale: lerp(0.8, 1.5, spot.luck), tint });
    }
  };
}

function addDistricts(world: World, things: { x: number; z: number; facets: Facet[] }[]): void {
  const districts = new Map<string, typeof things>();
  for (const thing of things) {
    const key = [thing.x, thing.z].map((at) => Math.floor(at / DISTRICT)).join();
    districts.set(key, [...(districts.get(key) ?? []), thing]);
  }
  for (const members of districts.values()) {
    const [x, z] = (["x", "z"] as const).map(
      (axis) => members.reduce((sum, each) => sum + each[axis], 0) / members.length,
    );
    const facets = members.flatMap((each) => moved(each.facets, { x: -x, z: -z }));
    createModel(world, facets).add({ x, y: 0, z });
  }
}
