// What lies beside the way: craters of every size, mountains, and the far reaches of rilles.
import { nextRandom, randomBetween } from "hangtime/sim";
import { cos, hypot, sin, TAU } from "hangtime/vehicles";
import { pick, rounded } from "../../generation/compose.ts";
import { flankOf } from "./landforms.ts";
import type { MoonLandmark, MoonLayout, Rille } from "./layout.ts";
import { put, type Survey } from "./survey.ts";

const TRIES = { craters: 170, massifs: 16 };
/** The path's points are far apart, so the way may be this much nearer than any of them is (m). */
const SLACK = 8;
/** A mine's pit. It is dug this far from its beat's site, away from the way (m). */
const MINE = { radius: 60, depth: 26, rim: 2 };

export function dressLand(
  survey: Survey,
  mountains: number,
  site?: MoonLandmark,
): Pick<MoonLayout, "massifs" | "landmark"> {
  const { random, pen, forks, bowls } = survey;
  const points = [pen.points, ...forks].flat();
  const clearance = (x: number, z: number): number =>
    points.reduce(
      (least, point) => Math.min(least, hypot(x - point[0], z - point[1]) - point[3] - SLACK),
      Infinity,
    );
  function scatter(distance: number): Record<"x" | "z", number> {
    const [[x, z], bearing] = [pick(random, points), TAU * nextRandom(random)];
    return { x: x + distance * sin(bearing), z: z + distance * cos(bearing) };
  }

  for (const rille of survey.rilles) shorten(rille, clearance);
  const landmark = site?.kind === "mine" ? digMine(survey, site, clearance) : site;
  const isFree = ({ x, z }: Record<"x" | "z", number>, reach: number): boolean =>
    !landmark || hypot(x - landmark.x, z - landmark.z) > reach + landmark.size;

  for (let i = 0; i < TRIES.craters; i++) {
    // Small craters far outnumber large ones.
    const radius = 3 / (0.045 + 0.6 * nextRandom(random));
    const reach = radius + flankOf(radius);
    const centre = scatter(reach + randomBetween(random, 30, 190));
    const freshness = randomBetween(random, 0.5, 1);
    if (clearance(centre.x, centre.z) > reach && isFree(centre, reach))
      put(bowls, centre, radius, 0.3 * freshness * radius, 0.09 * freshness * radius);
  }
  const massifs: number[][] = [];
  for (let i = 0; i < TRIES.massifs; i++) {
    const radius = randomBetween(random, 170, 380);
    const centre = scatter(radius + randomBetween(random, 40, 260));
    if (clearance(centre.x, centre.z) > 0.7 * radius && isFree(centre, 0.8 * radius))
      put(massifs, centre, radius, (mountains * radius * randomBetween(random, 0.6, 1)) / 380);
  }
  return { massifs, landmark };
}

type Clearance = (x: number, z: number) => number;

/** Ends a rille before it could cut the way a second time. */
function shorten(rille: Rille, clearance: Clearance): void {
  const reach = rille.width / 2 + flankOf(rille.width / 2) + rille.meander;
  const isClear = (aside: number): boolean =>
    clearance(rille.x + aside * cos(rille.heading), rille.z - aside * sin(rille.heading)) > reach;
  let half = 100;
  while (2 * half < rille.length && isClear(half + 20) && isClear(-half - 20)) half += 20;
  rille.length = Math.min(rille.length, 2 * half);
}

/** Moves the site straight out from the way until the pit has room. */
function digMine({ bowls }: Survey, site: MoonLandmark, clearance: Clearance): MoonLandmark {
  const at = (aside: number): [number, number] => [
    site.x + aside * cos(site.heading),
    site.z - aside * sin(site.heading),
  ];
  const step = clearance(...at(10)) > clearance(...at(-10)) ? 5 : -5;
  let aside = 0;
  while (clearance(...at(aside)) < MINE.radius + flankOf(MINE.radius) - 2 * SLACK) aside += step;
  const [x, z] = at(aside).map((value) => rounded(value, 1));
  put(bowls, { x, z }, MINE.radius, MINE.depth, MINE.rim);
  return { ...site, x, z, size: MINE.radius };
}
