import fc from "fast-check";
import type { HeldInput } from "hangtime/modes";
import type { GroundPoint } from "hangtime/vehicles";
import { anyMagnitude, inputSequences, numberBetween } from "../arbitraries.ts";

interface Leg {
  run: number;
  grade: number;
  round: number | undefined;
}

const leg: fc.Arbitrary<Leg> = fc.record({
  run: anyMagnitude(4, 1000),
  grade: fc.oneof(fc.constant(0), numberBetween(-1.5, 1.5)),
  round: fc.option(fc.oneof(fc.constant(0), anyMagnitude(0.1, 100)), { nil: undefined, freq: 2 }),
});

const legs = fc.array(leg, { minLength: 1, maxLength: 24, size: "max" });

function toPoints(path: readonly Leg[]): GroundPoint[] {
  const points: GroundPoint[] = [[0, 0]];
  for (const { run, grade, round } of path) {
    const [x, y] = points[points.length - 1];
    points.push(round === undefined ? [x + run, y + run * grade] : [x + run, y + run * grade, round]);
  }
  return points;
}

/** Any ground from the origin on: flats, slopes, dips and crests, long and short, smooth and sharp. */
export function grounds(): fc.Arbitrary<GroundPoint[]> {
  return legs.map(toPoints);
}

/** Ground with no crest: its grade never falls. Flats and straight slopes of many points are among it. */
export function dips(): fc.Arbitrary<GroundPoint[]> {
  const bowls = legs.map((path) => path.toSorted((a, b) => a.grade - b.grade));
  const straights = legs.map((path) => path.map((each) => ({ ...each, grade: path[0].grade })));
  return fc.oneof(bowls, bowls, straights).map(toPoints);
}

/** One crest at the origin, from grade `before` down to grade `after`, rounded from −`round` to `round`. */
export interface Crest {
  before: number;
  after: number;
  round: number;
}

export function crests(): fc.Arbitrary<Crest> {
  return fc
    .tuple(numberBetween(-0.5, 1), numberBetween(0.05, 1.5), anyMagnitude(0.1, 300))
    .map(([before, turn, round]) => ({ before, after: before - turn, round }));
}

export function crestGround({ before, after, round }: Crest): GroundPoint[] {
  const leg = 4 * round + 100;
  return [
    [-leg, -leg * before],
    [0, 0, round],
    [leg, leg * after],
  ];
}

/** A rider who might do anything with the pedal, the brake and the third control. */
export function bmxInputs(changes?: number, ticks?: number): fc.Arbitrary<HeldInput[]> {
  return inputSequences({ axes: ["throttle"], buttons: ["hop"], changes, ticks });
}
