// Following a circuit's racing line, and its shortcuts.
import { atan2, hypot, wrapAngle } from "hangtime/vehicles";
import type { Line } from "../line.ts";
import type { HoverRun } from "../run.ts";
import { type Held, type HoverStyle, wander } from "../style.ts";
import { type Leg, type Mark, SPACING, type Way } from "./legs.ts";

/** It aims this far ahead (s), and no nearer than this (m). Turning is counted over the next so many marks. */
const LOOK = { seconds: 0.8, least: 12, marks: 16 };
/** s. */
const LONG_FLIGHT = 2.6;
/** How far aside a lane of 1 is, and how far the sloppiest rider wanders (m). */
const LANE = 4;
/** What a shortcut needs: a share of the meter, or speed (m/s). */
const NEEDS = { boost: 0.25, nerve: 20 };
/** A shortcut is still on offer from this much further off than the line is, and is kept to from this much nearer (m). */
const ON_OFFER = 5;
const COMMITTED = 6;
/** The boost is lit this far into a shortcut that takes it, as a share of its length. */
const LIGHT_AT = 0.33;
/** Slower than this, with land this near ahead, it is stuck (m/s, m). */
const STUCK = { speed: 4, ahead: 2.5 };

export function followWay(run: HoverRun, bike: number, line: Line, style: HoverStyle): void {
  const { Transform, Hover, Race } = run.stores;
  const { legs } = run.circuit;
  const x = Transform.x[bike];
  const z = Transform.z[bike];
  line.speed = hypot(Hover.vx[bike], Hover.vz[bike]);
  const leg = legs[(Race.checkpoints[bike] | 0) % legs.length];
  const way = chooseWay(run, bike, line, style, leg);
  const { marks } = way;
  const here = nearestMark(way, x, z);
  const last = marks.length - 2;
  const at = Math.min(here + Math.round(Math.max(LOOK.seconds * line.speed, LOOK.least) / SPACING), last);
  const lane = way.takes ? 0 : (LANE * (style.lane + wander(run, bike, style, 0.7))) / SPACING;
  line.x = marks[at].x + lane * (marks[at + 1].z - marks[at].z) - x;
  line.z = marks[at].z - lane * (marks[at + 1].x - marks[at].x) - z;
  line.skew = wrapAngle((marks[at - 1].heading + marks[at].heading) / 2 - atan2(line.x, line.z));
  line.turnAhead = marks[Math.min(here + LOOK.marks, last)].heading - marks[here].heading;
  const reach = Math.round((LONG_FLIGHT * line.speed) / SPACING);
  line.turnInFlight = marks[Math.min(here + reach, last)].heading - marks[here].heading;
  const isOnSand = way === leg.shortcut && way.takes === "boost" && here > LIGHT_AT * way.end;
  line.reserve = isOnSand ? -1 : style.shortcuts && isSandAhead(run, bike) ? NEEDS.boost + 0.04 : 0;
}

/** Spends the boost as the way needs, and goes back to the last gate when it is lost. */
export function keepToWay(
  { stores, circuit }: HoverRun,
  bike: number,
  line: Line,
  _: HoverStyle,
  held: Held,
): void {
  const { Transform, Controls, Hover, Laps } = stores;
  held.boost = line.reserve < 0 || (held.boost && Hover.meter[bike] > line.reserve);
  const isStuck =
    line.speed < STUCK.speed &&
    circuit.land.heightAt(
      Transform.x[bike] + STUCK.ahead * Hover.forwardX[bike],
      Transform.z[bike] + STUCK.ahead * Hover.forwardZ[bike],
    ) > Transform.y[bike];
  held.checkpoint = (isStuck || Laps.missed[bike] === 1) && Controls.checkpoint[bike] === 0;
}

function chooseWay({ stores }: HoverRun, bike: number, line: Line, style: HoverStyle, leg: Leg): Way {
  const { Transform, Hover } = stores;
  const { main, shortcut, approach } = leg;
  const bold = shortcut ?? approach;
  if (!bold) return main;
  const isReady =
    style.shortcuts &&
    (bold.takes === "boost" ? Hover.meter[bike] >= NEEDS.boost : line.speed >= NEEDS.nerve);
  if (!shortcut) return isReady ? bold : main;
  const x = Transform.x[bike];
  const z = Transform.z[bike];
  const further = gapToWay(shortcut, x, z) - gapToWay(main, x, z);
  return further < (isReady ? ON_OFFER : -COMMITTED) ? shortcut : main;
}

/** Whether one of the next few legs has a shortcut that takes boost. */
function isSandAhead({ stores, circuit: { legs, total } }: HoverRun, bike: number): boolean {
  const passed = stores.Race.checkpoints[bike] | 0;
  for (let leg = passed; leg < Math.min(passed + 4, total); leg++)
    if (legs[leg % legs.length].shortcut?.takes === "boost") return true;
  return false;
}

function gapToWay(way: Way, x: number, z: number): number {
  return Math.sqrt(squaredTo(way.marks[nearestMark(way, x, z)], x, z));
}

/** A leg never doubles back, so the distance falls and then rises along it. */
function nearestMark({ marks, end }: Way, x: number, z: number): number {
  let low = 0;
  for (let high = end; low < high; ) {
    const middle = (low + high) >> 1;
    if (squaredTo(marks[middle + 1], x, z) < squaredTo(marks[middle], x, z)) low = middle + 1;
    else high = middle;
  }
  return low;
}

function squaredTo(mark: Mark, x: number, z: number): number {
  return (x - mark.x) * (x - mark.x) + (z - mark.z) * (z - mark.z);
}
