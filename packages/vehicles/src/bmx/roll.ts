import { atan, firstCrossing, larger, smaller } from "../maths.ts";
import type { BmxComponents } from "./components.ts";
import { outruns } from "./contact.ts";
import { type GroundPieces, heightOn, pieceNear, slopeOn } from "./ground.ts";
import { edgeOrWall } from "./wall.ts";

/** What ended a roll. A bike is `blocked` by a wall that it was already against. */
export type Stop = "nothing" | "lip" | "wall" | "blocked";

/**
 * Coasts a bike piece by piece until the step runs out, or it reaches a wall or a lip that it cannot hold.
 * The edge of a gap, of a deck or of a set piece stops it as a lip does.
 * With `launching`, it looks along the whole step, moves the bike only to a lip, and notes when it got there.
 *
 * Along one parabola, a coasting bike's v²·(−h″) − g·(1 + h′²) is constant. So one test on entering
 * each piece covers every point of the step, however short the lip and however fast the bike.
 *
 * @returns what stopped it.
 */
export function rollBmx(
  { Transform, Bmx, BmxStats }: BmxComponents,
  bike: number,
  ground: GroundPieces,
  dt: number,
  launching: boolean,
): Stop {
  const gravity = BmxStats.gravity[bike];
  const minSpeed = BmxStats.minSpeed[bike];
  const wallGrade = BmxStats.wallGrade[bike];
  const velocity = minSpeed > 0 && Bmx.speed[bike] < minSpeed ? minSpeed : Bmx.speed[bike];
  let x = Transform.x[bike];
  let piece = pieceNear(ground, x, Bmx.piece[bike] | 0);
  const way = velocity < 0 || (velocity === 0 && slopeOn(ground, piece, x) > 0) ? -1 : 1;
  let speed = velocity * way;
  let secondsLeft = dt - (launching ? 0 : Bmx.landedAfter[bike]);
  let stop: Stop = "nothing";
  const { sections } = ground;

  while (secondsLeft > 0) {
    let edge = ground.edges[way > 0 ? piece + 1 : piece];
    if (x === edge) {
      // Calling nextPiece here makes a tick on any ground a twentieth dearer.
      piece = ground.endless ? ground.endless.advance(way) : piece + way;
      continue;
    }
    if (ground.steepest > wallGrade) {
      edge = edgeOrWall(ground, piece, x, way, wallGrade);
      if (x === edge) {
        stop = x === Transform.x[bike] ? "blocked" : "wall";
        break;
      }
    }
    const bend = ground.bend[piece];
    const climb = slopeOn(ground, piece, x) * way;
    if (outruns(speed, climb, bend, gravity) || sections?.stops(piece, way)) {
      stop = "lip";
      break;
    }

    // How far the bike gets is an estimate. Its speed there comes from the height climbed, so energy is exact.
    const room = (edge - x) * way;
    const cosine = 1 / Math.sqrt(1 + climb * climb);
    const slowed = speed - 0.5 * gravity * secondsLeft * climb * cosine;
    const path = larger(slowed, larger(0.5 * speed, minSpeed)) * secondsLeft;
    let reach = path * cosine;
    if (bend !== 0) {
      const midClimb = climb + 0.5 * bend * smaller(reach, room);
      reach = path / Math.sqrt(1 + midClimb * midClimb);
    }

    if (minSpeed === 0) {
      const stall = firstCrossing((speed * speed) / (2 * gravity), -climb, -0.5 * bend);
      if (stall <= reach && stall <= room) {
        // It rests out the step here, and starts back on the next.
        x += stall * way;
        speed = 0;
        break;
      }
    }
    const to = reach < room ? x + reach * way : edge;
    const run = (to - x) * way;
    x = to;
    speed = Math.sqrt(
      larger(speed * speed - 2 * gravity * run * (climb + 0.5 * bend * run), minSpeed * minSpeed),
    );
    if (sections) speed = larger(sections.speedAfter(piece, BmxStats, bike, speed, run * way), minSpeed);
    secondsLeft = reach < room ? 0 : secondsLeft * (1 - room / reach);
  }

  if (launching && stop !== "lip") return "nothing";
  if (launching) Bmx.launchedAfter[bike] = dt - secondsLeft;
  Transform.x[bike] = x;
  Transform.y[bike] = heightOn(ground, piece, x);
  Transform.pitch[bike] = atan(slopeOn(ground, piece, x));
  // Adding 0 turns -0 into 0.
  Bmx.speed[bike] = speed * way + 0;
  Bmx.piece[bike] = piece;
  return stop;
}
