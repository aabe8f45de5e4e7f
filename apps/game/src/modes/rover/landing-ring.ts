// Where a flight comes down, and how well.
import { CLEAN_QUALITY, type RoverRun, STRAY } from "hangtime/modes";
import {
  forecastHop,
  type HopForecast,
  judgeRover,
  routeObjectsNear,
  roverGroundSpeed,
  roverHasMet,
  TAU,
  wrapAngle,
} from "hangtime/vehicles";
import type { Batch } from "../../render/batch.ts";
import { type Box, boxAround, overlaps } from "../../render/box.ts";
import { GOOD } from "../../render/colour.ts";
import { boxOfCylinder, type Camera, project } from "../../render/perspective.ts";
import { drawPitchDial } from "../../render/pitch-dial.ts";
import { disc, line, polygon, ring } from "../../render/shapes.ts";
import type { Marks } from "../../render/world/marks.ts";
import type { Placement } from "../view.ts";
import { BUGGY } from "./buggy.ts";
import { drape } from "./drape.ts";
import type { Land } from "./land.ts";
import { INK, SAFE, WARNING } from "./palette.ts";

/** How a landing would go: in a crash or a hazard, off the slope's tilt, on it, or unjudged. */
export type Outlook = "bad" | "rough" | "clean" | "perfect" | "safe";

const COLOURS: Record<Outlook, number> = {
  bad: WARNING,
  rough: SAFE,
  clean: GOOD,
  perfect: GOOD,
  safe: SAFE,
};
/** The share of the worst miss that is still clean. */
const CLEAN_SHARE = 0.5 - Math.sin(Math.asin(2 * CLEAN_QUALITY - 1) / 3);
/** Below this speed a hop goes nowhere worth marking (m/s), and a shorter flight is a skip (s). */
const AIMING_SPEED = 5;
const SKIP = 0.4;
/** The ring's radius, and the range beyond which it keeps its size on screen (m). */
const RING = { radius: 2.6, range: 36 };

/** Where the flight under way will end. On the ground, on the classic tune, it is where a hop would. */
export function landingOf(
  { stores, site, rules, course }: RoverRun,
  entity: number,
  shown: Placement,
): HopForecast | undefined {
  const { Airborne, Transform, Tally } = stores;
  if (Airborne.on[entity] === 1) {
    const landing = forecastHop(site, entity);
    return Airborne.seconds[entity] + landing.seconds > SKIP && Tally.strandedFor[entity] === 0
      ? landing
      : undefined;
  }
  if (
    course.tune === "air" ||
    rules.hopsLeft(entity) === 0 ||
    roverGroundSpeed(stores, entity) < AIMING_SPEED
  )
    return undefined;
  // The forecast is of the last tick, and moves with the rover, which is drawn between ticks.
  const landing = forecastHop(site, entity);
  return {
    ...landing,
    x: landing.x + shown.x - Transform.x[entity],
    z: landing.z + shown.z - Transform.z[entity],
  };
}

export function outlookOf(run: RoverRun, entity: number, land: Land, landing: HopForecast): Outlook {
  const { stores, site, ground, course } = run;
  const { route } = site;
  const { x, y, z } = landing;
  const hull = stores.RoverStats.bodyRadius[entity];
  const isBlocked = routeObjectsNear(route, x, z, hull).some((each) => {
    const gap = Math.hypot(route.x[each] - x, route.z[each] - z) - route.radius[each];
    return route.kind[each] === "boulder"
      ? gap < hull
      : route.kind[each] === "crater" && gap <= 0 && !roverHasMet(site, entity, each);
  });
  if (isBlocked || (ground && (ground.isLost(x, y, z) || land.outsideAt(x, z) > STRAY.onGround)))
    return "bad";
  if (course.tune !== "air") return "safe";
  const { pitch, roll } = stores.Transform;
  const { clean, perfect, quality } = judgeRover(
    stores,
    entity,
    { pitch: pitch[entity], roll: roll[entity] },
    landing,
  );
  return !clean ? "bad" : perfect ? "perfect" : quality >= CLEAN_QUALITY ? "clean" : "rough";
}

/** The ring lies on the slope, broken unless the hull matches it, and a sign stands over it. Returns their boxes. */
export function drawLanding(
  { marks, overlay, camera, land }: { marks: Marks; overlay: Batch; camera: Camera; land: Land },
  run: RoverRun,
  entity: number,
  rover: Placement,
  landing: HopForecast,
): Box[] {
  const outlook = outlookOf(run, entity, land, landing);
  const colour = COLOURS[outlook];
  const foot = project(camera, landing.x, landing.y, landing.z);
  const radius = RING.radius * Math.max(1, foot.depth / RING.range) ** 0.85;
  const band = (inner: number, outer: number, alpha = 1): [number, number][] =>
    [inner, outer].map((share) => [share * radius, alpha]);
  drape(marks, land, landing, INK, band(0.62, 1.1, 0.55));
  const gap = outlook === "bad" || outlook === "rough" ? 0.3 : 0;
  for (let i = 0; i < 4; i++) {
    const from = rover.heading + (TAU * (i - 0.5)) / 4;
    drape(marks, land, landing, colour, band(0.72, 1), from + gap, from + TAU / 4 - gap);
  }
  if (outlook === "perfect") drape(marks, land, landing, colour, band(0, 0.45));

  const miss = wrapAngle(rover.pitch - landing.pitch);
  const size = Math.min(15, Math.max(9, 0.9 * foot.scale));
  const sign = { x: foot.x, y: foot.y - 0.5 * radius * foot.scale - 1.3 * size };
  const boxes = [boxOfCylinder(camera, landing, radius, 0) ?? []].flat();
  const body = boxOfCylinder(camera, rover, BUGGY.radius, BUGGY.height);
  if (foot.depth > 1 && !(body && overlaps(body, boxAround([sign])))) {
    drawSign(overlay, sign, size, outlook, miss);
    boxes.push(boxAround([sign], 1.3 * size));
  }
  if (outlook === "safe" || run.course.tune !== "air") return boxes;
  const centre = project(camera, rover.x, rover.y + BUGGY.middle, rover.z);
  const alpha = Math.min(0.95, 4 * run.stores.Airborne.seconds[entity]);
  return [
    ...boxes,
    drawPitchDial(
      overlay,
      { ...centre, scale: 1.45 * centre.scale },
      { miss, leeway: CLEAN_SHARE * run.stores.RoverStats.landingTolerance[entity], colour, alpha },
    ),
  ];
}

/** A cross, an arrow the way that the nose should go, a ring, or a bull's-eye. */
function drawSign(
  batch: Batch,
  centre: { x: number; y: number },
  size: number,
  outlook: Outlook,
  miss: number,
): void {
  const colour = COLOURS[outlook];
  const at = (x: number, y: number): typeof centre => ({ x: centre.x + size * x, y: centre.y + size * y });
  disc(batch, centre, 1.2 * size, INK, 0.75);
  if (outlook === "bad")
    for (const way of [-0.6, 0.6]) line(batch, at(-way, -0.6), at(way, 0.6), 0.36 * size, colour);
  else if (outlook === "rough" || outlook === "safe") {
    const down = outlook === "rough" && miss < 0 ? -1 : 1;
    polygon(batch, [at(-0.75, -0.45 * down), at(0.75, -0.45 * down), at(0, 0.85 * down)], colour);
  } else ring(batch, centre, 0.6 * size, 0.9 * size, colour);
  if (outlook === "perfect") disc(batch, centre, 0.4 * size, colour);
}
