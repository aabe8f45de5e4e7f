// The laws of one run.
import fc from "fast-check";
import { numberBetween } from "../arbitraries.ts";
import { assume, defineLaw, type Law } from "../law.ts";
import { mustAllBeWithin } from "../measure.ts";
import { anySpeeds, type HeldPushes, pushes, ticksIn, usualSpeeds } from "./driving.ts";
import { assumeMoved, distance, numbersOf, play, type State } from "./run.ts";
import type { Settings } from "./settings.ts";
import { heightOf } from "./terrain.ts";
import { type EngineTrial, flatTrials, hillTrials, shotTrials } from "./trials.ts";

export function motionLaws(settings: Settings): Law<EngineTrial>[] {
  const { size, radius, gravity, pace, topSpeed, thinnest, tolerances } = settings;
  const coast = (seconds: number): fc.Arbitrary<HeldPushes> =>
    fc.constant([{ ticks: ticksIn(settings, seconds) }]);
  const rolls = numberBetween(0.1, 1).map((share) => share * Math.min(10 * pace, topSpeed));
  const wild = [shotTrials(settings), hillTrials(settings, anySpeeds(settings), pushes(settings))];

  return [
    defineLaw("state stays finite", fc.oneof(...wild, flatTrials(settings, fc.constant(0), 0.5)), (trial) => {
      const states = play(settings, trial);
      const count = (state: State): number =>
        numbersOf(state).filter((value) => !Number.isFinite(value)).length;
      mustAllBeWithin(states, "the count of coordinates that are not finite", count, { max: 0 });
      assumeMoved(states);
    }),

    defineLaw("nothing tunnels, at any speed or phase of the tick", fc.oneof(wild[0], ...wild), (trial) => {
      const all = play(settings, trial);
      const { wall = Infinity } = trial;
      // A body that has been as high as the wall may have gone over it.
      const cleared = all.findIndex(({ position }) => position.y > heightOf(trial, wall) && wall < Infinity);
      const states = cleared < 0 ? all : all.slice(0, cleared);
      const depth = ({ position: { x, y, z } }: State): number =>
        Math.max(heightOf(trial, x, z) - y, x - wall);
      const what = `the depth of the body's centre ${wall < Infinity ? "past the wall" : "in the ground"}`;
      mustAllBeWithin(states, what, depth, { max: tolerances.depth });
      assumeMoved(states);
      assume(
        states.some((state) => depth(state) > -radius - size - thinnest),
        "the body never came near the ground.",
      );
    }),

    defineLaw("coasting gains no energy", hillTrials(settings, usualSpeeds(settings), coast(3)), (trial) => {
      // As a height. The body starts with no spin, so it can get nothing back from spin that it did not put in.
      const kinetic = ({ x, y, z }: State["velocity"]): number => (x * x + y * y + z * z) / (2 * gravity);
      const first = trial.position.y + kinetic(trial.velocity);
      const gain = ({ position, velocity }: State): number => position.y + kinetic(velocity) - first;
      const max = tolerances.energy + kinetic(trial.velocity) / 1000;
      const states = play(settings, trial);
      mustAllBeWithin(states, "the energy gained, as a height", gain, { max });
      assumeMoved(states);
    }),

    defineLaw("flat ground and its seams never launch", flatTrials(settings, rolls, 1), (trial) => {
      const states = play(settings, trial);
      mustAllBeWithin(states, "the gap under the body", ({ position }) => position.y - radius, {
        max: tolerances.lift,
      });
      const pieceOf = ({ position }: State): number => trial.ground.findIndex(([x]) => x > position.x);
      assume(new Set(states.map(pieceOf)).size > 1, "the body never crossed a seam.");
    }),

    defineLaw("rest stays at rest", flatTrials(settings, fc.constant(0), 3), (trial) => {
      const moved = ({ position }: State): number => distance(position, trial.position);
      mustAllBeWithin(play(settings, trial), "the distance from where it was put", moved, {
        max: tolerances.rest,
      });
    }),
  ];
}
