// A press of `drift` in the air is one whole flip or roll, which cannot be taken back.
import { readAxis, readSteer } from "../controls.ts";
import { larger, TAU } from "../maths.ts";
import { TURN_TRICKS } from "../tricks.ts";
import { BOW, type HoverComponents, PRESS, STERN } from "./components.ts";
import type { SoloSite } from "./site.ts";

/** A roll turns this many times as fast as a flip. */
export const ROLL_SPEED = 1.3;
/** It takes this much of the stick to choose a trick. */
const LEAST_STICK = 0.5;
/** A press with less than this long to fall to the water below is meant for a drift (s). */
const LEAST_ROOM = 0.35;

export function trickHover(site: SoloSite, bike: number, dt: number): void {
  const { components } = site;
  const { Controls, Airborne, Hover, BikeStats } = components;
  const turn = BikeStats.trickRate[bike] * dt;
  Hover.flipLeft[bike] = wound(Hover.flipLeft[bike], turn);
  Hover.rollLeft[bike] = wound(Hover.rollLeft[bike], ROLL_SPEED * turn);
  if (Controls.drift[bike] === 0) Hover.press[bike] = PRESS.none;
  else if (Airborne.on[bike] === 0) Hover.press[bike] = PRESS.drift;
  else if (Hover.press[bike] === PRESS.none) Hover.press[bike] = PRESS.waiting;
  if (Hover.press[bike] !== PRESS.waiting || turnLeft(components, bike) > 0) return;
  if (hasRoom(components, bike)) begin(site, bike);
  else Hover.press[bike] = PRESS.drift;
}

/** How much of a trick is still to be turned (rad). */
export function turnLeft({ Hover }: HoverComponents, bike: number): number {
  return Math.abs(Hover.flipLeft[bike] + Hover.rollLeft[bike]);
}

function wound(left: number, turn: number): number {
  return left === 0 ? 0 : Math.sign(left) * larger(Math.abs(left) - turn, 0) + 0;
}

function hasRoom({ Hover, HoverProbes, BikeStats }: HoverComponents, bike: number): boolean {
  const clearance = (HoverProbes[BOW].clearance[bike] + HoverProbes[STERN].clearance[bike]) / 2;
  const gravity = BikeStats.gravity[bike] * BikeStats.airGravity[bike];
  const rise = (Hover.vy[bike] - (gravity * LEAST_ROOM) / 2) * LEAST_ROOM;
  return clearance + rise > BikeStats.probeReach[bike] * BikeStats.hoverHeight[bike];
}

/** A second flip or roll in one flight goes the way of the first. */
function begin(site: SoloSite, bike: number): void {
  const { Controls, Hover } = site.components;
  const steer = readSteer(site, Controls.steer, bike);
  const lean = readAxis(Controls.lean, bike);
  const isRoll = Math.abs(steer) >= LEAST_STICK && Math.abs(steer) >= Math.abs(lean);
  const turns = isRoll ? Hover.rolls : Hover.flips;
  const way = Math.sign(turns[bike]) || (isRoll ? Math.sign(steer) : lean >= LEAST_STICK ? -1 : 1);
  turns[bike] += way;
  (isRoll ? Hover.rollLeft : Hover.flipLeft)[bike] = way * TAU;
  Hover.press[bike] = PRESS.trick;
  site.emit?.({ type: "trick", entity: bike, name: TURN_TRICKS[(isRoll ? 2 : 0) + (way > 0 ? 1 : 0)] });
}
