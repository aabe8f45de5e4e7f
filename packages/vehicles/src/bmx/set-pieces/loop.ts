// Inside a circle of radius r, a bike at angle θ is held by v²/r + g·cos θ. It leaves where that falls through 0,
// which is the rule of every other lip. Coasting keeps v² − 2gr·cos θ constant, so that angle has a closed form.
import type { World } from "bitecs";
import { setAirborne } from "../../airborne.ts";
import { atan2, cos, firstCrossing, larger, sin, TAU } from "../../maths.ts";
import type { BmxComponents, BmxEvent } from "../components.ts";
import { strand } from "../crash.ts";
import { type Ground, pieceAt } from "../ground.ts";
import { rollBmx } from "../roll.ts";
import type { Touchdown } from "../touchdown.ts";

/** The bike is at the way in. Its pitch is its angle round the loop from here on. */
export function enterLoop({ Transform, Bmx }: BmxComponents, bike: number, radius: number): void {
  Bmx.loopRadius[bike] = radius;
  Bmx.loopAt[bike] = Transform.x[bike];
}

/** Takes a bike round for what is left of the step, and on along the ground if it gets out. */
export function rideLoop(
  bikes: BmxComponents,
  bike: number,
  ground: Ground,
  dt: number,
  world?: World,
): BmxEvent | undefined {
  const { Transform, Bmx, BmxStats } = bikes;
  const radius = Bmx.loopRadius[bike];
  const gravity = BmxStats.gravity[bike];
  const seconds = dt - Bmx.launchedAfter[bike];
  const from = Transform.pitch[bike];
  const speed = larger(Bmx.speed[bike], 0);
  const energy = speed * speed - 2 * gravity * radius * cos(from);
  const exit = ground.angleAt(Bmx.loopAt[bike]) + TAU;
  // With too little to get level with the centre, it stops before it could fall.
  const end = Math.min(exit, angleAtCosine(-energy / ((energy < 0 ? 2 : 3) * gravity * radius), from, exit));
  const sweep = (larger(speed - 0.5 * gravity * sin(from) * seconds, 0.5 * speed) * seconds) / radius;
  const angle = Math.min(from + sweep, end);
  turnTo(bikes, bike, angle);
  Bmx.speed[bike] = Math.sqrt(larger(energy + 2 * gravity * radius * cos(angle), 0));
  if (angle < end) return undefined;

  const used = dt - (sweep > 0 ? seconds * (1 - (end - from) / sweep) : seconds);
  if (end < exit && energy < 0) return strand(bikes, bike, "loop");
  if (end < exit) return drop(bikes, bike, used, world);
  Bmx.loopRadius[bike] = 0;
  Transform.x[bike] = ground.edges[pieceAt(ground, Bmx.loopAt[bike]) + 1];
  Transform.y[bike] = ground.heightAt(Transform.x[bike]);
  Transform.pitch[bike] = ground.angleAt(Transform.x[bike]);
  Bmx.landedAfter[bike] = used;
  rollBmx(bikes, bike, ground, dt, false);
  return { type: "loop", entity: bike, x: Bmx.loopAt[bike] };
}

/** The first angle from `from` on whose cosine is `limit` or less, or else `never`. */
function angleAtCosine(limit: number, from: number, never: number): number {
  if (cos(from) <= limit) return from;
  if (limit < -1 || from > TAU / 2) return never;
  return larger(from, atan2(Math.sqrt(1 - limit * limit), limit));
}

function turnTo({ Transform, Bmx }: BmxComponents, bike: number, angle: number): void {
  const from = Transform.pitch[bike];
  Transform.x[bike] += Bmx.loopRadius[bike] * (sin(angle) - sin(from));
  Transform.y[bike] -= Bmx.loopRadius[bike] * (cos(angle) - cos(from));
  Transform.pitch[bike] = angle;
}

function drop(bikes: BmxComponents, bike: number, after: number, world?: World): BmxEvent {
  const { Transform, Airborne, Bmx, BmxStats } = bikes;
  const speed = Bmx.speed[bike];
  const gravity = BmxStats.gravity[bike];
  const angle = Transform.pitch[bike];
  Bmx.vx[bike] = speed * cos(angle);
  Bmx.vy[bike] = speed * sin(angle);
  Bmx.launchedAfter[bike] = after;
  // Leaving along the circle, r² less the square of its distance from the centre is t² times this quadratic.
  const slack = larger(-gravity * Bmx.loopRadius[bike] * cos(angle) - speed * speed, 0);
  Bmx.dropSeconds[bike] = firstCrossing(slack, gravity * Bmx.vy[bike], -0.25 * gravity * gravity);
  setAirborne(Airborne, bike, true, world);
  return { type: "launch", entity: bike, x: Transform.x[bike], speed };
}

/** Where a bike that has dropped from a loop meets it again. */
export function loopTouchdown(
  { Transform, Airborne, Bmx, BmxStats }: BmxComponents,
  bike: number,
  dt: number,
): Touchdown | undefined {
  const seconds = larger(Bmx.dropSeconds[bike] - Airborne.seconds[bike], 0);
  if (seconds > dt) return undefined;
  return {
    seconds,
    x: Transform.x[bike] + Bmx.vx[bike] * seconds,
    y: Transform.y[bike] + (Bmx.vy[bike] - 0.5 * BmxStats.gravity[bike] * seconds) * seconds,
    angle: 0,
    piece: 0,
    hazard: "loop",
  };
}
