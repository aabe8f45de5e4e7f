import { readAxis } from "../controls.ts";
import { approach, clamp } from "../maths.ts";
import type { SoloSite } from "./site.ts";

const FLAT_SWEET_SPOT = 0.8;
const STEEP_SWEET_SPOT = 0.4;
/** tan 28°. */
const STEEP_DESCENT = 0.5317;
/** What a tuck is worth at full lean. */
const OVERDONE = -0.5;

/** The best lean on a surface with this rise over run. */
export function tuckSweetSpot(slope: number): number {
  return FLAT_SWEET_SPOT + (STEEP_SWEET_SPOT - FLAT_SWEET_SPOT) * clamp(-slope / STEEP_DESCENT, 0, 1);
}

/** Rises from 0 to 1 at the sweet spot, then falls to -0.5 at full lean. */
export function tuckWorth(lean: number, sweetSpot: number): number {
  if (lean <= sweetSpot) return Math.max(0, lean) / sweetSpot;
  const past = (lean - sweetSpot) / (1 - sweetSpot);
  return 1 + (OVERDONE - 1) * past * past;
}

/** The ramp is here and not in the keyboard, so that a held key is one input in a replay. */
export function tuckHover({ components }: SoloSite, bike: number, dt: number): void {
  const { Controls, Hover, BikeStats } = components;
  const lean = approach(Hover.lean[bike], readAxis(Controls.lean, bike), BikeStats.leanRate[bike] * dt);
  Hover.lean[bike] = lean;
  Hover.tuck[bike] = lean > 0 ? tuckWorth(lean, tuckSweetSpot(Hover.slope[bike])) : 0;
}
