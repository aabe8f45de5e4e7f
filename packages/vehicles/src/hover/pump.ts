// Working the waves: pulling back on a face that is lifting the bike throws it higher.
import { readAxis } from "../controls.ts";
import { larger, smaller } from "../maths.ts";
import { BOW, STARBOARD } from "./components.ts";
import type { SoloSite } from "./site.ts";

/** A face's lift is remembered as it fades at this rate, so that a pull just past the lip still counts (m/s²). */
const FACE_FADE = 25;
/** No face counts as lifting faster than this (m/s). */
const STRONGEST_FACE = 14;
/** It takes this much of the stick, and this long since the last pump (s). */
const LEAST_PULL = 0.5;
const PUMP_REST = 0.7;
/** While more of that is left than this, the bike falls no faster than in the air, or its dampers would undo the pump (s). */
export const FLOATS_ABOVE = 0.4;

export function pumpHover({ components, emit }: SoloSite, bike: number, dt: number): void {
  const { Controls, Airborne, Hover, HoverProbes, BikeStats } = components;
  let rise = 0;
  if (Airborne.on[bike] === 0)
    for (let i = BOW; i <= STARBOARD; i++) rise += (Hover.vy[bike] - HoverProbes[i].rate[bike]) / 4;
  const face = larger(smaller(rise, STRONGEST_FACE), larger(Hover.face[bike] - FACE_FADE * dt, 0));
  const wasPulling = Hover.pulling[bike];
  Hover.face[bike] = face;
  Hover.pulling[bike] = readAxis(Controls.lean, bike) <= -LEAST_PULL ? 1 : 0;
  Hover.pumpRest[bike] = larger(Hover.pumpRest[bike] - dt, 0);
  if (Hover.pulling[bike] <= wasPulling || Hover.pumpRest[bike] > 0) return;
  // With no face behind it, a pull in the air is only aim.
  if (Airborne.on[bike] === 1 && face === 0) return;
  const lift = BikeStats.pump[bike] * face;
  Hover.pumpRest[bike] = PUMP_REST;
  Hover.vy[bike] += lift;
  Hover.vx[bike] *= 1 - BikeStats.pumpCost[bike];
  Hover.vz[bike] *= 1 - BikeStats.pumpCost[bike];
  emit?.({ type: "pump", entity: bike, lift });
}
