import type { BmxRun } from "hangtime/modes";
import {
  bmxSpeed,
  forecastFlight,
  heightOn,
  lineUnder,
  pieceAt,
  slopeOn,
  type Touchdown,
} from "hangtime/vehicles";
import type { Point } from "../../render/shapes.ts";
import { crestAhead } from "./crest.ts";

export interface CameraTarget extends Point {
  speed: number;
  /** Where it will come down, if it is in the air. */
  landing?: Point;
  /** What else must be seen, such as the far side of a gap. */
  sights?: readonly Point[];
  /** The x that the view travels with, where that is not the rider's own. */
  anchor?: number;
}

/** A gap, a wall or a loop is in view this long before the rider gets there, and a landing this long before its lip (s). */
const WARNING_SECONDS = { hazard: 0.9, landing: 0.3 };
/** The view slows to a stop over this distance before a loop, and catches up over as much after it (units). */
const LOOP_APPROACH = 700;
/** A coarse step is near enough for framing, and far quicker in a wind (s). */
const FORECAST_STEP = 1 / 15;

/** What the camera follows, for a rider who is drawn at `at`. */
export function targetOf(run: BmxRun, rider: number, at: Point, landing?: Touchdown): CameraTarget {
  const { stores, ground } = run;
  const { gaps = [], walls = [], loops = [] } = ground.setPieces?.layout ?? {};
  const speed = bmxSpeed(stores, rider);
  const above = (x: number, height = 0): Point => ({ x, y: ground.heightAt(x) + height });
  const topOf = ([x, radius]: readonly number[]): Point => above(x + radius, 2 * radius);
  if (stores.Bmx.loopRadius[rider] > 0) {
    const loop = [stores.Bmx.loopAt[rider], stores.Bmx.loopRadius[rider]];
    return {
      ...above(loop[0]),
      speed: Math.abs(speed),
      sights: [topOf(loop)],
      anchor: anchorFor(loop[0], loops),
    };
  }
  const isNext = ([x]: readonly number[]): boolean => x > at.x && x < at.x + WARNING_SECONDS.hazard * speed;
  const sights = [
    ...gaps.filter(isNext).map(([, to]) => above(to)),
    ...walls.filter(isNext).map(([x, height]) => above(x, height)),
    ...loops.filter(isNext).map(topOf),
    ...(landing || run.course.tune !== "air" ? [] : nextLanding(run, rider)),
  ];
  return { x: at.x, y: at.y, speed, landing, sights, anchor: anchorFor(at.x, loops) };
}

/** It is x itself, but near a loop, where it comes to rest by the loop's near side as the rider goes in. */
function anchorFor(x: number, loops: readonly (readonly number[])[]): number {
  let [lag, weights] = [0, 0];
  for (const [wayIn, radius] of loops) {
    const weight = Math.max(0, 1 - ((x - wayIn) / LOOP_APPROACH) ** 2) ** 2;
    lag += weight * (x - wayIn + radius);
    weights += weight;
  }
  return x - lag / Math.max(1, weights);
}

/** Where the lip just ahead would send the rider, if there is one. */
function nextLanding({ stores, ground }: BmxRun, rider: number): Point[] {
  const speed = stores.Bmx.speed[rider];
  const line = lineUnder(stores, rider, ground);
  const reach = WARNING_SECONDS.landing * speed;
  const lip = crestAhead(line, stores.Transform.x[rider], reach, speed, stores.BmxStats.gravity[rider]);
  if (!lip || speed <= 0) return [];
  const piece = pieceAt(line, lip.x);
  const slope = slopeOn(line, piece, lip.x);
  const vx = speed / Math.hypot(1, slope);
  const takeOff = { x: lip.x, y: heightOn(line, piece, lip.x), vx, vy: vx * slope };
  return [forecastFlight(stores, rider, ground, takeOff, FORECAST_STEP)];
}
