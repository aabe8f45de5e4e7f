import fc from "fast-check";
import { advance, type BmxRun, toCommand } from "hangtime/modes";
import { bmxSpeed, cos, createGround, hypot, sin, TAU } from "hangtime/vehicles";
import { anyMagnitude, numberBetween } from "../../arbitraries.ts";
import { Breach, defineLaw, type Law } from "../../law.ts";
import { eachTick } from "../../observe.ts";
import { crestGround } from "../arbitraries.ts";
import { mustBeNear } from "../compare.ts";
import { approaches, coast } from "../leap.ts";
import { type BmxRig, type BmxScenario, COASTING } from "../subject.ts";

/** A coast into a loop at x = 0. `headroom` is the height above its centre at which the bike would have no speed left. */
interface Circuit {
  scenario: BmxScenario;
  radius: number;
  centre: { x: number; y: number };
  headroom: number;
}

/** Loops on the level, on slopes and in dips. A bike needs v² ≥ g·r at the top, so a headroom of 1.5 radii. */
export function loopLaws(rig: BmxRig): Law[] {
  const { gravity } = rig.stats;

  function circuits(headrooms: fc.Arbitrary<number>): fc.Arbitrary<Circuit> {
    const turns = fc.constantFrom(0, 0.2);
    return fc
      .tuple(anyMagnitude(3, 300), numberBetween(-0.5, 0.5), turns, fc.constantFrom(0, 50), headrooms)
      .map(([radius, before, turn, round, radii]) => {
        const ground = crestGround({ before, after: before + turn, round });
        const { angleAt, heightAt } = createGround(ground);
        const centre = { x: -radius * sin(angleAt(0)), y: heightAt(0) + radius * cos(angleAt(0)) };
        const speed = Math.sqrt(2 * gravity * (centre.y + radii * radius - heightAt(0)));
        const inputs = [{ ticks: 5 + rig.ticksIn(TAU * Math.sqrt(radius / gravity)) }];
        const scenario = rig.scenario(ground, { x: 0, speed }, inputs, COASTING, { loops: [[0, radius]] });
        return { scenario, radius, centre, headroom: radii * radius };
      });
  }

  function mustBeOnLoop(run: BmxRun, { centre, radius }: Circuit): void {
    const { x, y } = run.stores.Transform;
    mustBeNear(
      run,
      "the distance from the centre",
      hypot(x[run.player] - centre.x, y[run.player] - centre.y),
      radius,
    );
  }

  function mustGoRound(circuit: Circuit): void {
    const { scenario, centre, headroom } = circuit;
    const run = rig.create(scenario);
    const { Transform, Bmx } = run.stores;
    for (const tick of eachTick(run, scenario.inputs)) {
      const speed = bmxSpeed(run.stores, run.player);
      const reach = Transform.y[run.player] + (speed * speed) / (2 * gravity);
      mustBeNear(
        run,
        "the height that the energy is worth",
        reach,
        centre.y + headroom,
        1e-5 + 1e-9 * headroom,
      );
      if (run.events[0]?.type === "loop") {
        advance(run, toCommand({}));
        if (run.events.length + Bmx.loopRadius[run.player] > 0)
          throw new Breach(run.tick, "the bike did not ride on.");
        return;
      }
      if (run.events.length > 0) throw new Breach(tick, `the loop ended in a ${run.events[0].type}.`);
      if (Bmx.loopRadius[run.player] === 0) throw new Breach(tick, "the bike is not in the loop.");
      mustBeOnLoop(run, circuit);
    }
    throw new Breach(run.tick, "the bike never came out of the loop.");
  }

  const backward = approaches(1).map(({ speed, ticksAway }) => ({
    scenario: coast(rig, { speed: -Math.abs(speed), ticksAway }, 0.1, { loops: [[-0.001, 100]] }),
    speed: -Math.abs(speed),
  }));
  const justEnough = fc.oneof(fc.constant(0.001), anyMagnitude(0.001, 1e6)).map((spare) => 1.5 + spare);

  return [
    defineLaw(
      "a loop holds a bike above its closed-form speed, once, and keeps its energy",
      circuits(justEnough),
      mustGoRound,
    ),

    defineLaw(
      "a loop drops a slower bike at its closed-form angle, and the fall is a crash",
      circuits(fc.oneof(fc.constant(1.499), numberBetween(-0.7, 1.499))),
      (circuit) => {
        const { scenario, radius, centre, headroom } = circuit;
        // It stops below the centre, or it falls away at two thirds of its headroom above it.
        const height = headroom < 0 ? headroom : (2 * headroom) / 3;
        const left = rig.first(scenario, "launch", "crash", "loop");
        mustBeNear(
          left.run,
          "the x at which it left",
          left.event?.x,
          centre.x + Math.sqrt(radius * radius - height * height),
        );
        const { run, event } = rig.first(scenario, "land", "crash");
        if (event?.type !== "crash" || event.hazard !== "loop")
          throw new Breach(run.tick, "the fall was no crash.");
        mustBeOnLoop(run, circuit);
      },
    ),

    defineLaw("a bike that rolls backward passes a loop by", backward, ({ scenario, speed }) => {
      const { run, events } = rig.play(scenario);
      if (events.length > 0) throw new Breach(events[0].tick, `the loop caused a ${events[0].type}.`);
      mustBeNear(
        run,
        "the bike's x",
        run.stores.Transform.x[run.player],
        (scenario.start?.x ?? 0) + speed * run.tick * rig.dt,
      );
    }),
  ];
}
