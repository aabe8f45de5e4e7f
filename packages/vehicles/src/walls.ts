// A height function says nothing of its walls, so they are found by sampling round a move that crosses one.
import { atan2, cos, hypot, sin } from "./maths.ts";

const HALVINGS = 16;
/** The answer leans this share of the way toward the move, so that a slide veers off the wall and never clips it. */
const VEER = 0.01;

/**
 * The unit vector that points squarely into a wall, which the move of (dx, dz) from (x, z) enters. On the circle
 * through the move's end, it is the middle of the arc that is inside.
 */
export function wayIntoWall(
  isInside: (x: number, z: number) => boolean,
  x: number,
  z: number,
  dx: number,
  dz: number,
): [x: number, z: number] {
  const [radius, heading] = [hypot(dx, dz), atan2(dx, dz)];
  const [right, left] = [1, -1].map((side) => {
    let turn = Math.PI / 2;
    for (let i = 0, step = turn / 2; i < HALVINGS; i++, step /= 2) {
      const angle = heading + side * turn;
      turn += isInside(x + radius * sin(angle), z + radius * cos(angle)) ? step : -step;
    }
    return turn;
  });
  const angle = heading + ((1 - VEER) * (right - left)) / 2;
  return [sin(angle), cos(angle)];
}
