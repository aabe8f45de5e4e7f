// The cases that an engine is tried on. They are generated in body sizes and paces, and given in the engine's units.
import fc from "fast-check";
import { cos, sin } from "hangtime/vehicles";
import { numberBetween } from "../arbitraries.ts";
import type { Points } from "../line.ts";
import type { Vector } from "../recording.ts";
import { anySpeeds, type HeldPushes, ticksIn } from "./driving.ts";
import type { Settings } from "./settings.ts";
import { heightOf, type Profiles } from "./terrain.ts";

export interface EngineTrial extends Profiles {
  position: Required<Vector>;
  velocity: Required<Vector>;
  inputs: HeldPushes;
  /** The x of a thin wall's top. */
  wall?: number;
}

type Trials = fc.Arbitrary<EngineTrial>;

const STEEPEST_HILL = 0.5;
/** It is steep enough that nothing rides up it. */
const WALL_GRADE = 800;

/** Without the noise in its last digits, so that a report is short. */
const tidy = (value: number): number => +value.toPrecision(7) + 0;
const vector = (x: number, y: number, z: number): Required<Vector> => ({
  x: tidy(x),
  y: tidy(y),
  z: tidy(z),
});
const level = (...places: number[]): Points => places.map((at) => [tidy(at), 0]);

/** In three dimensions, the values; in two, zero. */
function sideways({ dimensions }: Settings, values: fc.Arbitrary<number>): fc.Arbitrary<number> {
  return dimensions === 3 ? values : fc.constant(0);
}

function profiles({ dimensions }: Settings, ground: Points, across: Points): Profiles {
  return dimensions === 3 ? { ground, across } : { ground };
}

/** A body let go over rough hills, in any direction. */
export function hillTrials(
  settings: Settings,
  speeds: fc.Arbitrary<number>,
  inputs: fc.Arbitrary<HeldPushes>,
): Trials {
  const { size, radius } = settings;
  const slopes = fc.array(fc.tuple(numberBetween(2, 8), numberBetween(-STEEPEST_HILL, STEEPEST_HILL)), {
    maxLength: 6,
  });
  const hills = slopes.map((list) => {
    let [x, y] = [-list.reduce((sum, [run]) => sum + run, 0) / 2, 0];
    const points = [
      [x - 30, y],
      [x, y],
    ];
    for (const [run, grade] of list) {
      [x, y] = [x + run, y + run * grade];
      points.push([x, y]);
    }
    return [...points, [x + 30, y]].map((point) => point.map((value) => tidy(value * size)));
  });
  const start = fc.tuple(
    numberBetween(-3, 3),
    numberBetween(0, 3),
    fc.boolean(),
    sideways(settings, numberBetween(-1.5, 1.5)),
  );
  return fc
    .tuple(hills, hills, start, speeds, inputs)
    .map(([ground, across, [x, drop, isBack, bearing], speed, inputs]) => {
      const terrain = profiles(settings, ground, across);
      // On the steepest hill a body's centre is 1.23 radii over the ground.
      const y = heightOf(terrain, x * size) + 1.25 * radius + (drop + 0.01) * size;
      const velocity = vector((isBack ? -speed : speed) * cos(bearing), 0, speed * sin(bearing));
      return { ...terrain, position: vector(x * size, y, 0), velocity, inputs };
    });
}

/** A body thrown down at a floor, or along it at a thin wall. It arrives at any phase of a tick. */
export function shotTrials(settings: Settings): Trials {
  const { size, radius, dt, thinnest } = settings;
  const aims = fc.tuple(
    fc.boolean(),
    numberBetween(0, 1),
    numberBetween(-1, 1),
    sideways(settings, numberBetween(-0.7, 0.7)),
  );
  return fc.tuple(anySpeeds(settings), aims).map(([speed, [isAtWall, phase, tilt, bearing]]) => {
    const lead = (1 + phase) * speed * dt;
    const reach = 20 * size + thinnest + 4 * speed * dt;
    const inputs = [{ ticks: ticksIn(settings, 0.5) }];
    const flat = level(-reach, reach);
    if (!isAtWall) {
      const [along, down] = [speed * sin(tilt), speed * cos(tilt)];
      const velocity = vector(along * cos(bearing), -down, along * sin(bearing));
      return {
        ...profiles(settings, flat, flat),
        position: vector(0, radius + lead * cos(tilt), 0),
        velocity,
        inputs,
      };
    }
    const foot = thinnest / 2;
    const ground = [...level(-reach, -foot), [0, tidy(WALL_GRADE * foot)], ...level(foot, reach)];
    const position = { ...vector(-foot - radius - lead * cos(bearing), 0, 0), y: radius };
    const velocity = vector(speed * cos(bearing), 0, speed * sin(bearing));
    return { ...profiles(settings, ground, flat), position, velocity, inputs, wall: 0 };
  });
}

/** A body set down on level ground that is made of many pieces, sometimes right on a seam. */
export function flatTrials(settings: Settings, speeds: fc.Arbitrary<number>, seconds: number): Trials {
  const { size, radius } = settings;
  const start = fc.tuple(
    fc.oneof(fc.constant(0), numberBetween(0, 1)),
    fc.boolean(),
    sideways(settings, numberBetween(-0.7, 0.7)),
  );
  return fc.tuple(speeds, numberBetween(1, 4), start).map(([speed, piece, [share, isBack, bearing]]) => {
    const velocity = vector((isBack ? -speed : speed) * cos(bearing), 0, speed * sin(bearing));
    const spacing = piece * size;
    const seams = (rate: number): Points => {
      const count = Math.ceil((Math.abs(rate) * seconds) / spacing) + 5;
      return level(...Array.from({ length: count }, (_, i) => (rate < 0 ? i + 3 - count : i - 2) * spacing));
    };
    const position = { ...vector(share * spacing, 0, 0), y: radius };
    const inputs = [{ ticks: ticksIn(settings, seconds) }];
    return { ...profiles(settings, seams(velocity.x), seams(velocity.z)), position, velocity, inputs };
  });
}
