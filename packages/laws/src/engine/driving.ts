// How fast a trial's body starts, and how it is pushed.
import fc from "fast-check";
import { anyMagnitude, numberBetween } from "../arbitraries.ts";
import type { Push } from "./adapter.ts";
import type { Settings } from "./settings.ts";

export type HeldPushes = readonly (Partial<Push> & { ticks: number })[];

export function ticksIn({ dt }: Settings, seconds: number): number {
  return Math.ceil(seconds / dt);
}

/** The speeds of ordinary play. */
export function usualSpeeds({ pace, topSpeed }: Settings): fc.Arbitrary<number> {
  return numberBetween(0, 1).map((share) => share * Math.min(4 * pace, topSpeed));
}

export function anySpeeds({ topSpeed }: Settings): fc.Arbitrary<number> {
  return anyMagnitude(1, 100).map((percent) => (percent * topSpeed) / 100);
}

export function pushes(settings: Settings): fc.Arbitrary<HeldPushes> {
  const axis = fc.oneof(fc.constantFrom(0, 1, -1), numberBetween(-1, 1));
  const ticks = fc.integer({ min: ticksIn(settings, 0.1), max: ticksIn(settings, 0.75) });
  const held =
    settings.dimensions === 3 ? fc.record({ ticks, x: axis, z: axis }) : fc.record({ ticks, x: axis });
  return fc.array(held, { minLength: 1, maxLength: 4 });
}
