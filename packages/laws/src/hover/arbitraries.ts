import fc from "fast-check";
import type { HeldInput } from "hangtime/modes";
import { clamp, cos, sin, TAU, type Wave } from "hangtime/vehicles";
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

/** A sea with no slope as steep as 1. `flattened` scales it. */
export function swells(): fc.Arbitrary<Wave[]> {
  const wave = fc
    .tuple(numberBetween(8, 80), numberBetween(0, 0.45), numberBetween(0, 12), numberBetween(0, TAU))
    .map(([length, slope, speed, direction]) => ({
      length,
      amplitude: (slope * length) / TAU,
      speed,
      direction,
    }));
  return fc.array(wave, { maxLength: 2 });
}

/** The same swell, with no slope that is steep to this bike. */
export function flattened(waves: readonly Wave[], { steepGrade }: { steepGrade: number }): Wave[] {
  return waves.map((wave) => ({ ...wave, amplitude: wave.amplitude * Math.min(steepGrade, 0.5) }));
}

export function headings(): fc.Arbitrary<number> {
  return numberBetween(-3.14, 3.14);
}

/** Ground that changes by `height` at `grade`, from `from` metres along the heading `way`. It is 0 at the origin. */
export interface Ramp {
  way: number;
  from: number;
  grade: number;
  height: number;
}

/** As good as upright. */
export const SHEER = 1e6;

/** The sum of some ramps, which may make a plane, a wall, a ledge, a cliff, a hole or a pen. */
export function reliefOf(ramps: readonly Ramp[]): (x: number, z: number) => number {
  const terms = ramps.map((ramp) => ({ ...ramp, east: sin(ramp.way), north: cos(ramp.way) }));
  function heightAt(x: number, z: number): number {
    let sum = 0;
    for (const { east, north, from, grade, height } of terms)
      sum += Math.sign(height) * clamp((x * east + z * north - from) * grade, 0, Math.abs(height));
    return sum;
  }
  const datum = heightAt(0, 0);
  return (x, z) => heightAt(x, z) - datum;
}

/** A plane that rises toward `way`, and is wider than any trial goes. */
export function planeOf(way: number, grade: number): (x: number, z: number) => number {
  return reliefOf([{ way, from: -1e4, grade, height: 2e4 * grade }]);
}
