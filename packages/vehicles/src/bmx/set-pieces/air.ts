// What a bike meets in the air.
import type { BmxComponents, BmxEvent } from "../components.ts";
import { heightOn } from "../ground.ts";
import { SKIN, type Touchdown, touchdownOn } from "../touchdown.ts";
import { loopTouchdown } from "./loop.ts";
import type { CutLine } from "./sections.ts";
import { firstReaching, type SpanIndex } from "./spans.ts";

type Item = readonly number[];

/** The first of the ground and the decks that a flight meets within `dt`. */
export function firstTouchdown(
  bikes: BmxComponents,
  bike: number,
  ground: CutLine,
  decks: SpanIndex<CutLine>,
  dt: number,
): Touchdown | undefined {
  const { Transform, Bmx, BmxStats } = bikes;
  if (Bmx.loopRadius[bike] > 0) return loopTouchdown(bikes, bike, dt);
  let first = touchdownOn(bikes, bike, ground, dt);
  if (first) {
    const { seconds, piece } = first;
    const kind = ground.sections.kind[piece];
    const y = Transform.y[bike] + (Bmx.vy[bike] - 0.5 * BmxStats.gravity[bike] * seconds) * seconds;
    if (kind === "walls" || kind === "gaps" || y < heightOn(ground, piece, first.x) - SKIN) {
      first.hazard = kind === "walls" ? "wall" : "gap";
      first.y = y;
    }
  }
  const limit = first ? first.seconds + Bmx.launchedAfter[bike] : dt;
  const x = Transform.x[bike];
  const end = x + Bmx.vx[bike] * limit;
  for (let i = firstReaching(decks, Math.min(x, end)); decks.from[i] <= Math.max(x, end); i++) {
    const touchdown = touchdownOn(bikes, bike, decks.items[i], limit);
    if (touchdown && !(first && first.seconds <= touchdown.seconds))
      first = Object.assign(touchdown, { onDeck: true });
  }
  return first;
}

/** A step's wind arrives at its start, as the rider's forces do, for the time that the step spends in each zone. */
export function blow(
  { Transform, Bmx, BmxStats }: BmxComponents,
  bike: number,
  winds: SpanIndex<Item>,
  dt: number,
): void {
  if (Bmx.loopRadius[bike] > 0) return;
  const x = Transform.x[bike];
  const end = x + Bmx.vx[bike] * dt;
  const left = Math.min(x, end);
  const right = Math.max(x, end);
  for (let i = firstReaching(winds, left); winds.from[i] <= right; i++) {
    const share =
      right > left ? (Math.min(right, winds.to[i]) - Math.max(left, winds.from[i])) / (right - left) : 1;
    const seconds = share * dt * BmxStats.windage[bike];
    Bmx.vx[bike] += winds.items[i][2] * seconds;
    // Gravity always has the last word, so that every flight ends.
    Bmx.vy[bike] += Math.min(winds.items[i][3] * seconds, 0.9 * BmxStats.gravity[bike] * dt * share);
  }
}

/** Counts the rings that this step's flight passes through, going forward. */
export function passRings(
  { Transform, Bmx, BmxStats }: BmxComponents,
  bike: number,
  rings: SpanIndex<Item>,
  seconds: number,
  emit?: (event: BmxEvent) => void,
): void {
  const from = Transform.x[bike];
  const vx = Bmx.vx[bike];
  for (let i = firstReaching(rings, from); rings.from[i] < from + vx * seconds; i++) {
    const [x, y, radius] = rings.items[i];
    const after = (x - from) / vx;
    const height = Transform.y[bike] + (Bmx.vy[bike] - 0.5 * BmxStats.gravity[bike] * after) * after;
    if (Math.abs(height - y) > radius) continue;
    Bmx.rings[bike]++;
    emit?.({ type: "ring", entity: bike, x, y });
  }
}
