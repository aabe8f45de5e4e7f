import fc from "fast-check";
import type { HeldInput } from "hangtime/modes";
import { BIKE_STATS, type BikeTuning, TAU, type Wave } from "hangtime/vehicles";
import { anyMagnitude, inputSequences, numberBetween } from "../arbitraries.ts";

/** From flat water to the wildest that a course may be, and mostly seas that a game would use. */
export function seas(): fc.Arbitrary<Wave[]> {
  const direction = numberBetween(0, TAU);
  const likely = {
    length: numberBetween(5, 120),
    amplitude: numberBetween(0, 2),
    speed: numberBetween(0, 15),
    direction,
  };
  const wild = {
    length: anyMagnitude(0.1, 1e4),
    amplitude: anyMagnitude(0.01, 100),
    speed: numberBetween(-1000, 1000),
    direction,
  };
  const waves = [likely, likely, wild].map((wave) => fc.record(wave, { noNullPrototype: true }));
  return fc.array(fc.oneof(...waves), { maxLength: 4 });
}

/** Any of the stats, each anywhere in its range, and often at an end of it. */
export function bikeTunings(): fc.Arbitrary<BikeTuning> {
  const stats = Object.entries(BIKE_STATS).map(([name, { min, max }]) => [
    name,
    fc.oneof(fc.constantFrom(min, max), numberBetween(min, max)),
  ]);
  return fc.record(Object.fromEntries(stats), { requiredKeys: [], noNullPrototype: true });
}

/** A rider who might do anything. */
export function hoverInputs(changes?: number, ticks?: number): fc.Arbitrary<HeldInput[]> {
  return inputSequences({ axes: ["throttle", "steer", "lean"], buttons: ["drift", "boost"], changes, ticks });
}
