import { hasComponent } from "bitecs";
import fc from "fast-check";
import type { HeldInput } from "hangtime/modes";
import type { GroundPoint } from "hangtime/vehicles";
import { anyMagnitude, inputSequences, numberBetween } from "../arbitraries.ts";
import { mustBe } from "../demands.ts";
import { assume, defineLaw, type Law, SLOW_RUNS } from "../law.ts";
import { mustBeNear, mustBeWithin } from "../measure.ts";
import { checkSync } from "../observe.ts";
import { bmxInputs, dips } from "./arbitraries.ts";
import { type BmxRig, type BmxScenario, eachMove, mayBeFloored } from "./subject.ts";

type Ride = { scenario: BmxScenario };

/** What holds on every tick, on any ground. */
export function motionLaws(rig: BmxRig, grounds: fc.Arbitrary<readonly GroundPoint[]>): Law[] {
  const { gravity } = rig.stats;

  function rides(inputs: fc.Arbitrary<readonly HeldInput[]>): fc.Arbitrary<Ride> {
    const speeds = fc.oneof(numberBetween(0, 800), anyMagnitude(1, 1e6));
    return fc.tuple(grounds, numberBetween(0, 1), speeds, inputs).map(([ground, share, speed, held]) => {
      const x = ground[0][0] + share * (ground[ground.length - 1][0] - ground[0][0]);
      return { scenario: rig.scenario(ground, { x, speed }, held) };
    });
  }

  const anyInputs = (changes: number, ticks: number): fc.Arbitrary<HeldInput[]> =>
    inputSequences({ axes: ["throttle"], buttons: ["hop", "checkpoint"], changes, ticks });

  function mustStayAbove({ scenario }: Ride): void {
    const run = rig.create(scenario);
    for (const { tick, to } of eachMove(run, scenario))
      mustBeWithin(tick, "the depth under the ground", run.ground.heightAt(to.x) - to.y, { max: 1e-6 });
  }

  /** With `isKept`, it may not lose any either, beyond what drag takes. */
  function mustGainNoEnergy({ scenario }: Ride, isKept = false): void {
    let judged = 0;
    for (const step of eachMove(rig.create(scenario), scenario)) {
      if (mayBeFloored(rig, step)) continue;
      const { tick, from, to } = step;
      const first = isKept ? from.speed * rig.kept : from.speed;
      const gain = 0.5 * (to.speed * to.speed - first * first) + gravity * (to.y - from.y);
      const rounding = 1e-6 + 1e-12 * (first * first + gravity * Math.abs(to.y));
      mustBeWithin(tick, "the energy gained", gain, { min: isKept ? -rounding : undefined, max: rounding });
      judged++;
    }
    assume(judged > 0, "minSpeed drove the bike throughout");
  }

  function mustReportFlights({ scenario }: Ride): void {
    const run = rig.create(scenario);
    const { Airborne } = run.stores;
    let flights = 0;
    for (const { tick, from, to } of eachMove(run, scenario)) {
      let isFlying = from.isFlying;
      for (const event of run.events) {
        if (event.type === "launch" || event.type === "land")
          mustBe(tick, `whether a bike flew before its ${event.type}`, isFlying, event.type === "land");
        if (["launch", "land", "crash"].includes(event.type)) isFlying = event.type === "launch";
        if (event.type === "launch") flights++;
      }
      mustBe(tick, "whether the bike flies", to.isFlying, isFlying);
      mustBe(tick, "whether it has Airborne", hasComponent(run.world, run.player, Airborne), isFlying);
      if (!(from.isFlying && to.isFlying) || run.events.length > 0) continue;
      mustBeNear(tick, "vx", to.vx, from.vx);
      mustBeNear(tick, "vy", to.vy, from.vy - gravity * rig.dt);
      mustBeNear(tick, "x", to.x, from.x + from.vx * rig.dt);
      mustBeNear(tick, "y", to.y, from.y + ((from.vy + to.vy) / 2) * rig.dt);
    }
    assume(flights > 0, "the bike never left the ground");
  }

  const inADip = fc.tuple(dips(), numberBetween(50, 1000)).map(([ground, speed]) => ({
    scenario: rig.scenario(ground, { speed }, [{ ticks: rig.ticksIn(10) }]),
  }));

  return [
    defineLaw("the bike is never under the ground", rides(anyInputs(12, 90)), mustStayAbove),
    defineLaw("coasting gains no energy", rides(fc.constant([{ ticks: rig.ticksIn(4) }])), mustGainNoEnergy),
    defineLaw(
      "coasting on the ground loses only what drag takes",
      inADip,
      (ride) => mustGainNoEnergy(ride, true),
      SLOW_RUNS,
    ),
    defineLaw(
      "a bike flies a parabola, and has Airborne, from each launch to its land or crash",
      rides(bmxInputs(8)),
      mustReportFlights,
    ),
    defineLaw(
      "restore-then-step equals stepping on",
      rides(anyInputs(5, 16)),
      ({ scenario }) => checkSync(() => rig.create(scenario), scenario.inputs),
      10,
    ),
  ];
}
