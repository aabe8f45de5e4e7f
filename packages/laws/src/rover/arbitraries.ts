import fc from "fast-check";
import type { HeldInput, RoverCourse } from "hangtime/modes";
import { inputSequences, numberBetween } from "../arbitraries.ts";

export interface RouteShape {
  halfWidth?: number;
  /** Objects lie from z = -reach / 4 to z = reach (m). */
  reach?: number;
  /** The most of each. */
  cans?: number;
  craters?: number;
  boulders?: number;
}

/** Crowded routes, flat or rolling, whose objects may overlap each other, the rim and the start. */
export function roverRoutes(shape: RouteShape = {}): fc.Arbitrary<RoverCourse> {
  const { halfWidth = 14, reach = 80, cans = 12, craters = 6, boulders = 24 } = shape;
  const place = [numberBetween(-halfWidth, halfWidth), numberBetween(-reach / 4, reach)];
  const some = (maxLength: number, ...fields: fc.Arbitrary<number>[]): fc.Arbitrary<number[][]> =>
    fc.array(fc.tuple(...fields), { maxLength, size: "max" });
  return fc.record(
    {
      mode: fc.constant("rover" as const),
      halfWidth: fc.constant(halfWidth),
      cans: some(cans, ...place),
      craters: some(craters, ...place, numberBetween(0.1, 8)),
      boulders: some(boulders, ...place, numberBetween(0.1, 6)),
      relief: fc.record({ height: numberBetween(0, 8), wavelength: numberBetween(20, 300) }),
    },
    { noNullPrototype: true, requiredKeys: ["mode", "halfWidth", "cans", "craters", "boulders"] },
  );
}

/** A driver who might do anything with the throttle, the steering and the buttons. */
export function roverInputs(changes = 12, ticks = 120): fc.Arbitrary<HeldInput[]> {
  return inputSequences({ axes: ["throttle", "steer"], buttons: ["hop", "drift"], changes, ticks });
}

export const headings: fc.Arbitrary<number> = fc.oneof(fc.constant(0), numberBetween(-3.14, 3.14));

/** An axis that is off centre, at a level that a command holds exactly. */
export const pushes: fc.Arbitrary<number> = fc.constantFrom(1, -1, 0.75, -0.75, 0.5, -0.25);

/** A multiple of some threshold: to one side of it or the other, and often within a tenth. */
export const eitherSide: fc.Arbitrary<number> = fc.oneof(
  numberBetween(0.92, 0.96),
  numberBetween(1.04, 1.08),
  numberBetween(0.1, 0.9),
  numberBetween(1.1, 2),
);
