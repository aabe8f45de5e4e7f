import { firstCrossing } from "../maths.ts";
import type { BmxComponents } from "./components.ts";
import { outruns } from "./contact.ts";
import { type GroundPieces, pieceNear, slopeOn } from "./ground.ts";

/** A bike part of the way through coasting along the ground. */
export interface Roll {
  x: number;
  speed: number;
  piece: number;
  secondsLeft: number;
  gravity: number;
  minSpeed: number;
}

/** Reused, so that a tick allocates nothing. Nothing is kept in it from one roll to the next. */
const scratch: Roll = { x: 0.5, speed: 0.5, piece: 0, secondsLeft: 0.5, gravity: 0.5, minSpeed: 0.5 };

/** Starts a roll from where the bike is. The result is good until the next call. */
export function beginRoll(bikes: BmxComponents, bike: number, ground: GroundPieces, seconds: number): Roll {
  const { Transform, Bmx, BmxStats } = bikes;
  const minSpeed = BmxStats.minSpeed[bike];
  const speed = Bmx.speed[bike];
  scratch.x = Transform.x[bike];
  scratch.speed = minSpeed > 0 && speed < minSpeed ? minSpeed : speed;
  scratch.piece = pieceNear(ground, scratch.x, Bmx.piece[bike]);
  scratch.secondsLeft = seconds;
  scratch.gravity = BmxStats.gravity[bike];
  scratch.minSpeed = minSpeed;
  return scratch;
}

/**
 * Coasts piece by piece until time runs out or the bike reaches a lip that it cannot hold.
 *
 * Along one parabola, a coasting bike's v²·(−h″) − g·(1 + h′²) is constant. So one test on entering
 * each piece covers every point of the step, however short the lip and however fast the bike.
 *
 * @returns whether it stopped at a lip.
 */
export function rollToLip(roll: Roll, ground: GroundPieces): boolean {
  const backward = roll.speed === 0 ? slopeOn(ground, roll.piece, roll.x) > 0 : roll.speed < 0;
  const way = backward ? -1 : 1;
  while (roll.secondsLeft > 0) {
    const { piece, x } = roll;
    if (x === ground.edges[backward ? piece : piece + 1]) roll.piece += way;
    else if (outruns(roll.speed, slopeOn(ground, piece, x), ground.bend[piece], roll.gravity)) return true;
    else rollWithinPiece(roll, ground, way);
  }
  return false;
}

/** How far the bike gets is an estimate. Its speed there comes from the height climbed, so energy is exact. */
function rollWithinPiece(roll: Roll, ground: GroundPieces, way: number): void {
  const { piece, x, secondsLeft, gravity, minSpeed } = roll;
  const speed = roll.speed * way;
  const bend = ground.bend[piece];
  const climb = slopeOn(ground, piece, x) * way;
  const edge = ground.edges[way > 0 ? piece + 1 : piece];
  const room = (edge - x) * way;

  const cosine = 1 / Math.sqrt(1 + climb * climb);
  const meanSpeed = Math.max(speed - 0.5 * gravity * climb * cosine * secondsLeft, 0.5 * speed, minSpeed);
  let reach = meanSpeed * secondsLeft * cosine;
  if (bend !== 0) {
    const midClimb = climb + 0.5 * bend * Math.min(reach, room);
    reach = (meanSpeed * secondsLeft) / Math.sqrt(1 + midClimb * midClimb);
  }

  const stall = minSpeed > 0 ? Infinity : firstCrossing((speed * speed) / (2 * gravity), -climb, -0.5 * bend);
  if (stall <= reach && stall <= room) {
    // It rests out the step here, and starts back on the next.
    roll.x = x + stall * way;
    roll.speed = 0;
    roll.secondsLeft = 0;
    return;
  }

  roll.x = reach < room ? x + reach * way : edge;
  roll.secondsLeft = reach < room ? 0 : secondsLeft * (1 - room / reach);
  const run = (roll.x - x) * way;
  const squared = speed * speed - 2 * gravity * run * (climb + 0.5 * bend * run);
  roll.speed = way * Math.sqrt(Math.max(squared, minSpeed * minSpeed));
}
