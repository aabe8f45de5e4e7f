// What every vehicle promises among obstacles that are entities.
import fc from "fast-check";
import { type HeldInput, type Run, toCommand } from "hangtime/modes";
import { writeControls } from "hangtime/modes/internal";
import { hypot, type Obstacles } from "hangtime/vehicles";
import { mustBe } from "../demands.ts";
import { assume, defineLaw, type Law, type ScenarioFile } from "../law.ts";
import { mustBeNear, mustBeWithin } from "../measure.ts";
import { eachTick } from "../observe.ts";
import { eachStep, type Rig, type Step } from "../rig.ts";
import {
  createHost,
  createLooseObstacles,
  crowds,
  type Life,
  type Point,
  type Present,
  placeOf,
} from "./crowd.ts";

/** A vehicle, as these laws need it. */
export interface Traveller<Scenario extends { inputs: readonly HeldInput[] }, R extends Run> {
  rig: Rig<Scenario, R, { obstacles?: Obstacles; others?: readonly object[] }>;
  /** Short rides on level ground. */
  rides: fc.Arbitrary<{ scenario: Scenario }>;
  sizes(scenario: Scenario): { bodyRadius: number; pickupRadius: number };
}

const RUNS = 40;

/** The share of a tick after which a vehicle first comes within `reach` of an obstacle, or Infinity. */
function entryTo({ from, to }: Step<Point>, thing: Present, reach: number): number {
  const axes = thing.hangs ? (["x", "y", "z"] as const) : (["x", "z"] as const);
  let [a, b, c] = [0, 0, -reach * reach];
  for (const axis of axes) {
    const gap = from[axis] - thing.from[axis];
    const move = to[axis] - thing.to[axis] - gap;
    [a, b, c] = [a + move * move, b + gap * move, c + gap * gap];
  }
  const share = c <= 0 ? 0 : (-b - Math.sqrt(b * b - a * c)) / a;
  return share >= 0 && share <= 1 ? share : Infinity;
}

export function obstacleLaws<Scenario extends ScenarioFile, R extends Run>({
  rig,
  rides,
  sizes,
}: Traveller<Scenario, R>): Law[] {
  type Trial = { scenario: Scenario; lives: Life[] };
  const trials = fc.tuple(rides, crowds()).map(([{ scenario }, lives]): Trial => ({ scenario, lives }));

  /** A crowd is laid along the path that the ride takes with nothing in its way. */
  function freePath(scenario: Scenario): Point[] {
    const run = rig.create(scenario);
    return [placeOf(run), ...Array.from(eachTick(run, scenario.inputs), () => placeOf(run))];
  }

  function* eachStepAmong(
    { scenario, lives }: Trial,
    kind: "can" | "post",
    reach: number,
  ): Generator<[R, Step<Point>, Present[]]> {
    const obstacles = createLooseObstacles();
    const prepare = createHost(obstacles, kind, lives, { path: freePath(scenario), reach });
    const run = rig.create(scenario, { obstacles });
    let present = prepare(1);
    for (const step of eachStep(run, scenario.inputs, placeOf)) {
      yield [run, step, present];
      present = prepare(step.tick + 1);
    }
  }

  function mustTakeCans(trial: Trial): void {
    const { pickupRadius } = sizes(trial.scenario);
    const taken = new Set<number>();
    for (const [run, step, present] of eachStepAmong(trial, "can", pickupRadius)) {
      const met = present
        .map((can) => ({ ...can, entry: entryTo(step, can, pickupRadius + can.radius) }))
        .filter(({ entity, entry }) => entry <= 1 && !taken.has(entity));
      const events = run.events.filter(({ type }) => type === "can");
      mustBe(step.tick, "the number of cans taken", events.length, met.length);
      let latest = 0;
      for (const { entity, other, id, x, z } of events as (R["events"][number] &
        Record<"other" | "id" | "x" | "z", number>)[]) {
        const can = met.find((each) => each.entity === other && !taken.has(other));
        mustBe(
          step.tick,
          "who took a can, its id and its place",
          [entity, id, x, z],
          [run.player, -1, can?.to.x, can?.to.z],
        );
        mustBeWithin(step.tick, "the share of the tick at which a can was met", can?.entry, {
          min: latest - 1e-9,
        });
        // They are put in order along the vehicle's own move, so at rest there is none.
        if (step.to.x !== step.from.x || step.to.z !== step.from.z) latest = can?.entry ?? 0;
        taken.add(other);
      }
    }
    assume(taken.size > 0, "no can came within reach");
  }

  function mustKeepOut(trial: Trial): void {
    const { bodyRadius } = sizes(trial.scenario);
    let bumps = 0;
    for (const [run, step, present] of eachStepAmong(trial, "post", 2 * bodyRadius)) {
      const { tick, from, to } = step;
      const clearances = present.map(
        (post) => hypot(to.x - post.to.x, to.z - post.to.z) - post.radius - bodyRadius,
      );
      mustBeWithin(tick, "the clearance from the nearest post", Math.min(...clearances), {
        min: -1e-5 * bodyRadius,
      });
      // One post may push a vehicle round another, so a path is known only where one is near.
      const near = present.filter((post) => entryTo(step, post, post.radius + 3 * bodyRadius) <= 1);
      if (
        near.length === 1 &&
        hypot(from.x - near[0].from.x, from.z - near[0].from.z) > near[0].radius + 2 * bodyRadius
      )
        mustBeNear(
          tick,
          "the times that it went through a post",
          +(entryTo(step, near[0], near[0].radius / 2) <= 1),
          0,
        );
      bumps += run.events.filter(({ type }) => type === "bump").length;
    }
    assume(bumps > 0, "no post was in the way");
  }

  function mustRideAsSecond(trial: Trial): void {
    const { scenario, lives } = trial;
    const reach = 2 * sizes(scenario).bodyRadius;
    const obstacles = createLooseObstacles();
    const prepare = createHost(obstacles, "post", lives, { path: freePath(scenario), reach });
    const run = rig.create(scenario, { obstacles, others: [scenario.start ?? {}] });
    const [{ Transform, Controls }, second] = [run.stores, run.field[1]];
    // The first is put well out of the way.
    Transform.x[run.player] += 1e3 * reach;
    const ticks = eachTick(run, scenario.inputs);
    for (const [, { tick, held, to }] of eachStepAmong(trial, "post", reach)) {
      prepare(tick);
      writeControls(Controls, second, toCommand(held));
      ticks.next();
      for (const axis of ["x", "y", "z"] as const)
        mustBeNear(tick, `the second's ${axis}`, Transform[axis][second], to[axis]);
    }
  }

  return [
    defineLaw(
      "a vehicle rides among posts in the same way, whichever entity it is",
      trials,
      mustRideAsSecond,
      10,
    ),
    defineLaw(
      "cans that hang, move, come and go are each taken once, in the order met",
      trials,
      mustTakeCans,
      RUNS,
    ),
    defineLaw(
      "a vehicle is never in a post or through one, however posts move, come and go",
      trials,
      mustKeepOut,
      RUNS,
    ),
  ];
}
