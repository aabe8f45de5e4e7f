import fc from "fast-check";
import type { HeldInput } from "hangtime/modes";
import { TAU, type Wave } from "hangtime/vehicles";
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

export function hoverSpeeds(): fc.Arbitrary<number> {
  return fc.oneof(numberBetween(-40, 80), anyMagnitude(1, 1e6));
}

/** A rider who might do anything. */
export function hoverInputs(changes?: number, ticks?: number): fc.Arbitrary<HeldInput[]> {
  return inputSequences({ axes: ["throttle", "steer", "lean"], buttons: ["drift", "boost"], changes, ticks });
}
