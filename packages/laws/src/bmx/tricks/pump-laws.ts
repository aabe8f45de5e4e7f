import fc from "fast-check";
import type { BmxRun } from "hangtime/modes";
import { anyMagnitude, inputSequences, numberBetween } from "../../arbitraries.ts";
import { Breach, defineLaw, type Law } from "../../law.ts";
import { eachTick } from "../../observe.ts";
import { crestGround, dips } from "../arbitraries.ts";
import { mustBeNear, mustRideAlike, withAndWithoutHop } from "../compare.ts";
import { type BmxRig, type BmxScenario, COASTING } from "../subject.ts";

/** What a stroke of the legs gains. None applies to a tuning that does not pump. */
export function pumpLaws(rig: BmxRig): Law[] {
  const { gravity, pump, pumpLimit, pumpSeconds, pumpRest, boostCap } = rig.stats;
  if (pump === 0 || pumpSeconds < rig.dt) return [];

  /** For each tick of a coast, the speed at its start, and what it gained beyond what the change of height explains. */
  function* gains(run: BmxRun, { inputs }: BmxScenario): Generator<{ speed: number; gain: number }> {
    const { Transform, Bmx } = run.stores;
    let [speed, y] = [Math.abs(Bmx.speed[run.player]), Transform.y[run.player]];
    for (const _ of eachTick(run, inputs)) {
      const [now, height] = [Math.abs(Bmx.speed[run.player]), Transform.y[run.player]];
      yield { speed, gain: Math.sqrt(Math.max(0, now * now + 2 * gravity * (height - y))) - speed };
      [speed, y] = [now, height];
    }
  }

  const straights = fc
    .tuple(numberBetween(-1.5, 1.5), anyMagnitude(1, 1e4), inputSequences({ axes: [], buttons: ["hop"] }))
    .map(([grade, speed, inputs]) => {
      const ground = [0, 100, 300].map((x) => [x, x * grade]);
      return withAndWithoutHop(rig.scenario(ground, { speed }, inputs));
    });

  // The bend is too gentle to launch from, and to change the speed by more than a hundredth in a tick.
  const bends = fc
    .tuple(numberBetween(400, 800), fc.constantFrom(1, -1), numberBetween(3, 8), fc.constantFrom(1, -1))
    .map(([speed, way, gentleness, side]) => {
      const radius = Math.max((gentleness * speed * speed) / gravity, 100 * pump * rig.dt);
      const seconds = Math.min(pumpSeconds, (Math.min(0.3, speed / (2 * pump)) * radius) / speed);
      const ticks = Math.max(1, Math.floor(seconds / rig.dt));
      const ground = crestGround({ before: -side, after: side, round: radius });
      const stats = { ...COASTING, pumpLimit: 1e6, boostCap: 1e9 };
      return { scenario: rig.scenario(ground, { x: 0, speed: speed * way }, [{ ticks, hop: true }], stats) };
    });

  const hurriedStrokes = fc
    .tuple(dips(), anyMagnitude(100, 1e4), numberBetween(0, 0.9))
    .map(([ground, speed, haste]) => {
      const hold = { ticks: rig.ticksIn(pumpSeconds + 0.2), hop: true };
      const rest = { ticks: Math.floor((haste * pumpRest) / rig.dt) };
      return {
        scenario: rig.scenario(ground, { speed }, rest.ticks > 0 ? [hold, rest, hold] : [hold], COASTING),
      };
    });

  return [
    defineLaw("pumping on a straight gains nothing", straights, (trial) =>
      mustRideAlike(rig, trial, "the button"),
    ),

    defineLaw("a stroke gains pump a radian in a dip, and loses it over a crest", bends, ({ scenario }) => {
      const run = rig.create(scenario);
      const gained = [...gains(run, scenario)].reduce((sum, { gain }) => sum + gain, 0);
      const { x, pitch } = run.stores.Transform;
      const expected = pump * pitch[run.player] * Math.sign(x[run.player]);
      mustBeNear(run, "the speed gained", gained, expected, 0.03 * Math.abs(expected));
    }),

    defineLaw("a stroke keeps within its limits, and needs a rest", hurriedStrokes, ({ scenario }) => {
      const run = rig.create(scenario);
      for (const { speed, gain } of gains(run, scenario)) {
        const isSpent = run.tick > rig.ticksIn(pumpSeconds) + 1 || speed >= boostCap;
        const most = isSpent ? 0 : pumpLimit * rig.dt;
        if (gain > most + 1e-4)
          throw new Breach(run.tick, `the bike gained ${gain} units/s, not at most ${most}.`);
      }
    }),
  ];
}
