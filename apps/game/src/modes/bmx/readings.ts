// What the picture, the sound and the words all need to know about a rider.
import type { BmxRun } from "hangtime/modes";
import { clamp, lineUnder, pieceAt, predictTouchdown, type Touchdown } from "hangtime/vehicles";
import { sectionAt } from "./set-pieces/geometry.ts";

/** A ramp whose dip bends this tightly takes a whole stroke (1/units). */
const FULL_BEND = 0.0012;

export function landingOf({ stores, ground }: BmxRun, rider: number): Touchdown | undefined {
  return stores.Airborne.on[rider] === 1 ? predictTouchdown(stores, rider, ground) : undefined;
}

/** How well a stroke of the pump is working at this moment, from 0 to 1. */
export function pumpingOf({ stores, ground }: BmxRun, rider: number): number {
  const { Airborne, Bmx, Transform } = stores;
  if (Airborne.on[rider] === 1 || Bmx.strokeFor[rider] === 0) return 0;
  const line = lineUnder(stores, rider, ground);
  const bend = Bmx.loopRadius[rider] > 0 ? FULL_BEND : line.bend[pieceAt(line, Transform.x[rider])];
  return clamp(bend / FULL_BEND, 0, 1);
}

/** What the tyres are on, such as `"mud"`. Undefined in the air, and where it is plain. */
export function surfaceOf({ stores, ground }: BmxRun, rider: number): string | undefined {
  if (stores.Airborne.on[rider] + stores.Bmx.loopRadius[rider] > 0) return undefined;
  return sectionAt(lineUnder(stores, rider, ground), stores.Transform.x[rider]);
}
