// Inside a circle of radius r, a bike at angle θ is held by v²/r + g·cos θ. It leaves where that falls through 0,
// which is the rule of every other lip. Coasting keeps v² − 2gr·cos θ constant, so that angle has a closed form.
import type { World } from "bitecs";
import { atan, atan2, cos, firstCrossing, larger, sin, smaller, TAU } from "../../maths.ts";
import type { BmxComponents, BmxEvent } from "../components.ts";
import { strand } from "../crash.ts";
import { heightAfter } from "../flight.ts";
import { heightOn, pieceAt, slopeOn } from "../ground.ts";
import { startFlight } from "../launch.ts";
import { rideAlong } from "../ride.ts";
import type { Touchdown } from "../touchdown.ts";
import type { CutLine } from "./sections.ts";

/** The bike is at the way in. Its pitch is its angle round the loop from here on. */
export function enterLoop({ Transform, Bmx }: BmxComponents, bike: number, radius: number): void {
  Bmx.loopRadius[bike] = radius;
  Bmx.loopAt[bike] = Transform.x[bike];
}

/** Takes a bike round for what is left of the step, and on along the ground if it gets out. */
export function rideLoop(
  bikes: BmxComponents,
  bike: number,
  ground: CutLine,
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
  const mouth = Bmx.loopAt[bike];
  const exit = TAU + atan(slopeOn(ground, pieceAt(ground, mouth), mouth));
  const end = smaller(lastAngleHeld(from, energy / (gravity * radius)), exit);
  const sweep = (larger(speed - 0.5 * gravity * sin(from) * seconds, 0.5 * speed) * seconds) / radius;
  const angle = smaller(from + sweep, end);
  turnTo(bikes, bike, angle);
  Bmx.speed[bike] = Math.sqrt(larger(energy + 2 * gravity * radius * cos(angle), 0));
  if (angle < end) return undefined;

  const used = dt - (sweep > 0 ? seconds * (1 - (end - from) / sweep) : seconds);
  if (end === exit) return leaveLoop(bikes, bike, ground, used, dt);
  return energy < 0 ? strand(bikes, bike, 0, "loop") : drop(bikes, bike, used, dt, world);
}

/**
 * The first angle from `from` on at which a coasting bike falls away or stops, or Infinity. `energy` is
 * v²/gr − 2·cos θ. Below 0 the bike cannot get level with the centre, and so stops before it could fall.
 */
function lastAngleHeld(from: number, energy: number): number {
  const cosine = smaller(-energy / (energy < 0 ? 2 : 3), 1);
  if (cosine < -1) return Infinity;
  // It is held within this angle to either side of the bottom.
  const reach = atan2(Math.sqrt(1 - cosine * cosine), cosine);
  const bottom = from > TAU / 2 ? TAU : 0;
  return energy >= 0 && from < bottom - reach ? from : larger(from, bottom + reach);
}

function turnTo({ Transform, Bmx }: BmxComponents, bike: number, angle: number): void {
  const from = Transform.pitch[bike];
  Transform.x[bike] += Bmx.loopRadius[bike] * (sin(angle) - sin(from));
  Transform.y[bike] -= Bmx.loopRadius[bike] * (cos(angle) - cos(from));
  Transform.pitch[bike] = angle;
}

/** Puts the bike just past the way in, `after` seconds into the step, and rides on. */
function leaveLoop(bikes: BmxComponents, bike: number, ground: CutLine, after: number, dt: number): BmxEvent {
  const { Transform, Bmx } = bikes;
  const mouth = Bmx.loopAt[bike];
  const claim = ground.claims[pieceAt(ground, mouth)];
  // The loop is gone if the ground was changed under the bike.
  const x = claim?.kind === "loops" ? claim.to : mouth;
  const piece = pieceAt(ground, x);
  Transform.x[bike] = x;
  Transform.y[bike] = heightOn(ground, piece, x);
  Bmx.piece[bike] = piece;
  Bmx.loopRadius[bike] = 0;
  Bmx.landedAfter[bike] = after;
  return rideAlong(bikes, bike, ground, dt) ?? { type: "loop", entity: bike, x: mouth };
}

function drop(bikes: BmxComponents, bike: number, after: number, dt: number, world?: World): BmxEvent {
  const { Transform, Bmx, BmxStats } = bikes;
  const speed = Bmx.speed[bike];
  const gravity = BmxStats.gravity[bike];
  const angle = Transform.pitch[bike];
  Bmx.vx[bike] = speed * cos(angle);
  Bmx.vy[bike] = speed * sin(angle);
  Bmx.launchedAfter[bike] = after;
  // Leaving along the circle, r² less the square of its distance from the centre is t² times this quadratic.
  const slack = larger(-gravity * Bmx.loopRadius[bike] * cos(angle) - speed * speed, 0);
  Bmx.dropSeconds[bike] = firstCrossing(slack, gravity * Bmx.vy[bike], -0.25 * gravity * gravity);
  // The rest of this step is flown unswept, so a fall that would be over by then is a crash on the spot.
  return Bmx.dropSeconds[bike] > dt - after
    ? startFlight(bikes, bike, world)
    : strand(bikes, bike, speed, "loop");
}

/** Where a bike that has dropped from a loop meets it again. */
export function loopTouchdown(
  bikes: BmxComponents,
  bike: number,
  line: CutLine,
  dt: number,
): Touchdown | undefined {
  const { Transform, Airborne, Bmx } = bikes;
  const seconds = larger(Bmx.dropSeconds[bike] - Airborne.seconds[bike], 0);
  if (seconds > dt) return undefined;
  const x = Transform.x[bike] + Bmx.vx[bike] * seconds;
  return {
    seconds,
    x,
    y: heightAfter(bikes, bike, seconds),
    angle: 0,
    slope: 0,
    line,
    piece: 0,
    hazard: "loop",
  };
}
