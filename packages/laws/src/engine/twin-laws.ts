// The laws that compare two runs.
import fc from "fast-check";
import { numberBetween } from "../arbitraries.ts";
import { assume, defineLaw, type Law } from "../law.ts";
import type { Points } from "../line.ts";
import { mustAllBeWithin } from "../measure.ts";
import { pushes, usualSpeeds } from "./driving.ts";
import { assumeMoved, distance, play, type State, sceneryOf, statesOf, traced, withWorld } from "./run.ts";
import type { Settings } from "./settings.ts";
import { type EngineTrial, flatTrials, hillTrials } from "./trials.ts";

/** x times `way`, and then `offset` added to each level axis. */
interface Move {
  way: 1 | -1;
  offset: number;
}

/** How far a start is moved to see whether a case hangs on a knife's edge, in sizes. */
const NUDGE = 1e-4;

export function twinLaws(settings: Settings): Law<EngineTrial>[] {
  const { size, farthest, tolerances } = settings;
  const rides = hillTrials(settings, usualSpeeds(settings), pushes(settings));
  const saves = fc.tuple(rides, numberBetween(0, 0.9)).map(([trial, share]) => {
    const length = trial.inputs.reduce((sum, { ticks }) => sum + ticks, 0);
    return { ...trial, savedAt: Math.floor(share * length) };
  });
  // At a slow and steady speed every tick rounds the same way, so the errors add up.
  const drifts = flatTrials(
    settings,
    usualSpeeds(settings).map((speed) => speed / 10),
    3,
  );
  const farRides = fc
    .tuple(fc.oneof(rides, drifts), fc.oneof(fc.constant(1), numberBetween(0.1, 1)), fc.constantFrom(1, -1))
    .map(([trial, share, way]) => ({ ...trial, offset: +(way * share * farthest).toPrecision(7) }));

  function mustMatchWhenMoved(trial: EngineTrial, move: Move, name: string, tolerance: number): void {
    const scenery = sceneryOf(settings, trial);
    const states = play(settings, trial, scenery, "the first run");
    const moved = moveTrial(trial, move);
    const twin = withWorld(settings, moved, (world) => [...statesOf(world, moved)]).map((state) => {
      const { x, y, z } = state.position;
      return {
        ...state,
        position: { x: (x - move.offset) * move.way, y, z: trial.across ? z - move.offset : z },
      };
    });
    // Where a hair's breadth decides which way a body falls, rounding may too, and that is no fault.
    const isOnEdge = (): boolean =>
      [NUDGE, -NUDGE].some((nudge) => {
        const nudged = { ...trial, position: { ...trial.position, x: trial.position.x + nudge * size } };
        return strays(
          withWorld(settings, nudged, (world) => [...statesOf(world, nudged)]),
          states,
          tolerance / 2 + NUDGE * size,
        );
      });
    assume(!(strays(twin, states, tolerance) && isOnEdge()), "the least nudge changed the run as much.");
    mustMatch(traced(twin, scenery, name), states, tolerance);
  }

  return [
    defineLaw("the same inputs give the same run", rides, (trial) => {
      const scenery = sceneryOf(settings, trial);
      const states = play(settings, trial, scenery, "the first run");
      mustMatch(play(settings, trial, scenery, "the second run"), states, tolerances.repeat);
    }),

    defineLaw("restore-then-step equals stepping on", saves, (trial) =>
      withWorld(settings, trial, (world) => {
        assume(world.save, "the adapter has no save.");
        const scenery = sceneryOf(settings, trial);
        const states: State[] = [];
        let restore: (() => void) | undefined;
        for (const state of statesOf(world, trial)) {
          states.push(state);
          if (state.tick === trial.savedAt) restore = world.save();
        }
        assume(states.length > trial.savedAt + 1, "the body left the terrain before the save.");
        if (typeof restore !== "function")
          throw new TypeError("save must return a function that restores the world.");
        traced(states, scenery, "the first run");
        restore();
        mustMatch(
          traced(statesOf(world, trial, trial.savedAt), scenery, "the restored run"),
          states,
          tolerances.restore,
        );
      }),
    ),

    defineLaw("a mirrored world gives a mirrored run", rides, (trial) =>
      mustMatchWhenMoved(trial, { way: -1, offset: 0 }, "the mirrored run, mirrored back", tolerances.mirror),
    ),

    defineLaw("the run is the same far from the origin", farRides, (trial) =>
      mustMatchWhenMoved(trial, { way: 1, offset: trial.offset }, "the far run, moved back", tolerances.far),
    ),
  ];
}

function moveTrial(trial: EngineTrial, { way, offset }: Move): EngineTrial {
  const { ground, across, position, velocity, inputs } = trial;
  const move = (line: Points, times: number): Points =>
    line.map(([at, y]) => [at * times + offset, y]).sort(([a], [b]) => a - b);
  return {
    ground: move(ground, way),
    across: across && move(across, 1),
    isMirrored: way < 0,
    position: { ...position, x: position.x * way + offset, z: across ? position.z + offset : 0 },
    velocity: { ...velocity, x: velocity.x * way },
    inputs: inputs.map(({ x = 0, ...held }) => ({ ...held, x: x * way })),
  };
}

/** How far the twin is from the first run, at each tick that both have. */
function gapsBetween(twin: readonly State[], first: readonly State[]): { tick: number; gap: number }[] {
  const shared = twin.filter(({ tick }) => tick < first.length);
  return shared.map(({ tick, position }) => ({ tick, gap: distance(position, first[tick].position) }));
}

function strays(twin: readonly State[], first: readonly State[], max: number): boolean {
  return gapsBetween(twin, first).some(({ gap }) => gap > max);
}

function mustMatch(twin: readonly State[], first: readonly State[], max: number): void {
  const gaps = gapsBetween(twin, first);
  mustAllBeWithin(gaps, "the distance between the two runs", ({ gap }) => gap, { max });
  assumeMoved(first);
}
