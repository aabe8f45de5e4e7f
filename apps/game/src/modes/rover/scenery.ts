import type { RoverRun } from "hangtime/modes";
import { lerp, routeObjectsNear } from "hangtime/vehicles";
import { randomAt } from "../../render/noise.ts";
import type { Point3 } from "../../render/perspective.ts";
import { buildBoulder, buildCrater, buildDimple, buildPebble, type Layers } from "./hazards.ts";
import { buildBase, buildGate, buildLamp } from "./landmarks.ts";
import { createModel, type Model, rebuild } from "./model.ts";
import { onGround } from "./primitives.ts";
import { type Area, buildLand, createLand, DETAIL, sidesOf } from "./terrain.ts";

/** All that never moves. It is built a strip at a time as the camera comes near, so any route costs the same. */
export interface Scenery {
  /** In the order that they are drawn. */
  readonly ground: readonly Model[];
  readonly props: readonly Model[];
  showFrom(eye: Point3): void;
}

/** Enough to reach from under the camera to past the horizon. */
const STRIPS = 5;
const STRIP_LENGTH = 100;
/** On a route too wide to see across, strips are rebuilt each time the camera strays this far (m). */
const LANE = 80;
/** Past this many in one strip, only the hazards nearest its middle are drawn. */
const MOST_HAZARDS = 600;
/** A hazard wider than this is drawn by every strip that it touches, since its own may be out of sight (m). */
const HUGE = 30;
/** Further off than this they are under the horizon (m). */
const SIGHT = { hills: 390, things: 330 };
const LAMP_SPACING = 20;

export function createScenery(run: RoverRun): Scenery {
  const land = createLand(run);
  const strips = Array.from({ length: STRIPS }, () => ({
    area: undefined as Area | undefined,
    floor: createModel("solid"),
    paint: createModel("paint"),
    props: createModel("solid"),
    land,
  }));
  return {
    ground: [...strips.map(({ floor }) => floor), ...strips.map(({ paint }) => paint)],
    props: strips.map(({ props }) => props),
    showFrom(eye: Point3): void {
      const middle = run.site.route.halfWidth > DETAIL ? LANE * Math.round(eye.x / LANE) : 0;
      const first = Math.floor((eye.z - HUGE) / STRIP_LENGTH);
      for (let index = first; index < first + STRIPS; index++) {
        const strip = strips[index - STRIPS * Math.floor(index / STRIPS)];
        const area = { middle, near: index * STRIP_LENGTH, far: (index + 1) * STRIP_LENGTH };
        strip.floor.mesh.renderable = area.far > eye.z && area.near < eye.z + SIGHT.hills;
        for (const { mesh } of [strip.paint, strip.props]) mesh.renderable = area.near < eye.z + SIGHT.things;
        if (strip.area?.near === area.near && strip.area.middle === middle) continue;
        strip.area = area;
        rebuild([strip.floor, strip.paint, strip.props], onGround(land, middle, area.near), () => {
          buildLand(strip.floor, run, land, area);
          buildLitter(strip, run, area);
          buildHazards(strip, run, area);
          buildLandmarks(strip, run, area);
        });
      }
    },
  };
}

/** Dimples and pebbles, which give the ground a scale and the rover a speed. Larger rocks lie off the route. */
function buildLitter(layers: Layers, run: RoverRun, area: Area): void {
  const [left, right] = sidesOf(run, area);
  for (let i = 0; i < 110; i++) {
    const [across, along, size] = [0, 1, 2].map((draw) => randomAt(3 * i + draw, area.near));
    const spot = { x: lerp(left - 16, right + 16, across), z: lerp(area.near, area.far, along) };
    const beyondRim = Math.abs(spot.x) - run.site.route.halfWidth;
    if (routeObjectsNear(run.site.route, spot.x, spot.z, 1).length > 0) continue;
    if (beyondRim > 2 && size > 0.6) buildBoulder(layers, spot, 1.6 * size ** 3);
    else if (i % 3 === 0 && beyondRim < -2) buildDimple(layers, spot, 0.4 + 1.1 * size * size);
    else buildPebble(layers, spot, 0.1 + 0.16 * size * size);
  }
}

function buildHazards(layers: Layers, { site: { route } }: RoverRun, { middle, near, far }: Area): void {
  const { x, z, radius } = route;
  const layerOf = (each: number): number =>
    route.kind[each] === "boulder" ? 2 : Number(radius[each] <= HUGE);
  const hazards = routeObjectsNear(route, middle, (near + far) / 2, 3 * DETAIL)
    .filter((each) => {
      const spread = radius[each] > HUGE ? radius[each] : 0;
      return route.kind[each] !== "can" && z[each] + spread >= near && z[each] - spread < far;
    })
    .sort((a, b) => Math.abs(x[a] - middle) - Math.abs(x[b] - middle))
    .slice(0, MOST_HAZARDS)
    // Huge craters under the rest, and boulders' shadows over all.
    .sort((a, b) => layerOf(a) - layerOf(b) || x[b] - x[a]);
  for (const each of hazards) {
    const build = route.kind[each] !== "boulder" ? buildCrater : buildBoulder;
    build(layers, { x: x[each], z: z[each] }, radius[each]);
  }
}

function buildLandmarks(layers: Layers, run: RoverRun, area: Area): void {
  const { checkpoints = [], length } = run.course;
  const sides = sidesOf(run, area);
  const isHere = (z: number): boolean => z >= area.near && z < area.far;
  for (const x of sides.filter((side) => Math.abs(side) === run.site.route.halfWidth)) {
    for (let z = area.near + LAMP_SPACING / 4; z < area.far; z += LAMP_SPACING) buildLamp(layers, x, z, 2.2);
  }
  for (const z of checkpoints.filter(isHere).slice(0, 10)) buildGate(layers, z, ...sides);
  if (length !== undefined && isHere(length)) buildBase(layers, length, ...sides);
}
