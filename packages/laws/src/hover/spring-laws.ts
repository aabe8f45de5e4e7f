import fc from "fast-check";
import { atan, cos, hypot, resolveTune, sin } from "hangtime/vehicles";
import { numberBetween } from "../arbitraries.ts";
import { exponential } from "../demands.ts";
import { defineLaw, type Law, SLOW_RUNS, skipLaw } from "../law.ts";
import { mustBeNear, mustBeWithin } from "../measure.ts";
import { eachTick } from "../observe.ts";
import { skipLaws } from "../rig.ts";
import { headings, planeOf } from "./arbitraries.ts";
import { eachMove, motionOf } from "./motion.ts";
import type { HoverRig, Ride, Stats } from "./subject.ts";

/** How long a bounce takes to die to a millionth (s). */
function settling({ hoverSpring, hoverDamp }: Stats): number {
  const half = hoverDamp / 2;
  return 17 / (half - Math.sqrt(Math.max(0, half * half - hoverSpring)));
}

/** What a bike on four damped springs must do. */
export function springLaws(rig: HoverRig): Law[] {
  const places = fc.record({ x: numberBetween(-1e4, 1e4), z: numberBetween(-1e4, 1e4), heading: headings() });
  const resting = rig.trials(places, (start) => ({ start, inputs: [{ ticks: rig.ticksIn(1) }] }));

  function mustRest({ scenario }: Ride): void {
    const { hoverHeight } = resolveTune(scenario);
    const { x = 0, z = 0, heading = 0 } = scenario.start ?? {};
    for (const { tick, to } of eachMove(rig.create(scenario), scenario)) {
      mustBeNear(tick, "the height", to.y, hoverHeight, 1e-9);
      mustBeNear(tick, "the distance from the start", hypot(to.x - x, to.z - z), 0);
      mustBeNear(tick, "the turn from the start", hypot(to.heading - heading, hypot(to.pitch, to.roll)), 0);
    }
  }

  // So small a drop that no probe is ever out of reach or pushing with nothing.
  const nudged = rig.trials(numberBetween(0.1, 0.5), (share, stats) => {
    const { hoverHeight, hoverSpring, gravity, probeReach } = stats;
    const drop = share * Math.min((probeReach - 1) * hoverHeight, hoverHeight, gravity / hoverSpring);
    return { start: { height: hoverHeight + drop }, inputs: [{ ticks: rig.ticksIn(settling(stats)) }] };
  });

  function mustSettle({ scenario }: Ride): void {
    const run = rig.create(scenario);
    const { hoverHeight, hoverSpring, hoverDamp } = resolveTune(scenario);
    const { y } = run.stores.Transform;
    const drop = y[run.player] - hoverHeight;
    let lowest = Infinity;
    for (const _ of eachTick(run, scenario.inputs)) lowest = Math.min(lowest, y[run.player]);
    const [ratio, phase] = [hoverDamp / (2 * Math.sqrt(hoverSpring)), Math.sqrt(hoverSpring) * rig.dt];
    const overshoot = ratio < 0.99 ? exponential((-Math.PI * ratio) / Math.sqrt(1 - ratio * ratio)) : 0;
    mustBeNear(
      run.tick,
      "the overshoot",
      (hoverHeight - lowest) / drop,
      overshoot,
      phase * (0.03 + phase / 4),
    );
    mustBeNear(run.tick, "the settled height", y[run.player], hoverHeight, 1e-4 * drop);
  }

  const tilted = rig.trials(fc.tuple(numberBetween(0, 0.6), headings()), (_, stats) => ({
    inputs: [{ ticks: rig.ticksIn(0.3), steer: 1, lean: 1 }, { ticks: rig.ticksIn(settling(stats) + 3) }],
  }));

  const dropped = (seconds: number): fc.Arbitrary<Ride> =>
    rig.trials(numberBetween(1.1, 1.7), (share, { hoverHeight }) => ({
      start: { height: share * hoverHeight },
      inputs: [{ ticks: rig.ticksIn(seconds) }],
    }));

  /** Returns how far above `hoverHeight` the bike got after `seconds`, as a share of its drop. */
  function mustGainNoHeight({ scenario }: Ride, seconds = 0): number {
    const [top, { hoverHeight }] = [scenario.start?.height ?? 0, resolveTune(scenario)];
    let late = -Infinity;
    for (const { tick, to } of eachMove(rig.create(scenario), scenario)) {
      mustBeWithin(tick, "the height", to.y, { max: top + 1e-3 });
      if (tick * rig.dt > seconds) late = Math.max(late, to.y);
    }
    return (late - hoverHeight) / (top - hoverHeight);
  }

  const whyNoSettling = rig.whyNot(
    (stats) =>
      (settling(stats) > 60 &&
        `With hoverDamp ${stats.hoverDamp}, a bounce does not die away within a minute.`) ||
      (Math.sqrt(stats.hoverSpring) * rig.dt > 1 &&
        "The spring is too stiff for a step to follow its bounce."),
  );

  return [
    defineLaw("a bike rests exactly at hoverHeight", resting, mustRest, SLOW_RUNS),
    defineLaw(
      "a dropped bike never bounces higher than it began",
      dropped(4),
      (ride) => void mustGainNoHeight(ride),
      SLOW_RUNS,
    ),
    skipLaw(
      defineLaw(
        "with no damping a bike bounces for half a minute and gains no height",
        dropped(33),
        (ride) =>
          mustBeWithin(rig.ticksIn(33), "the share of the bounce left", mustGainNoHeight(ride, 30), {
            min: 0.25,
          }),
        10,
      ),
      rig.whyNot(
        ({ hoverDamp, hoverSpring }) =>
          (hoverDamp > 0 && "hoverDamp is above 0.") ||
          (hoverSpring * rig.dt * rig.dt > 0.07 && "At this step, so stiff a spring loses its bounce."),
      ),
    ),
    ...skipLaws(whyNoSettling, [
      defineLaw(
        "a drop overshoots as its damping ratio says, and settles at hoverHeight",
        nudged,
        mustSettle,
        SLOW_RUNS,
      ),
      defineLaw(
        "pitch and roll settle to a tilted plane's",
        tilted,
        ({ scenario, given: [share, way] }) => {
          const grade = share * Math.min(resolveTune(scenario).steepGrade, 0.5);
          const run = rig.create(scenario, { surface: planeOf(way, grade) });
          for (const _ of eachTick(run, scenario.inputs));
          const { heading, pitch, roll } = motionOf(run);
          const [ahead, right] = [grade * cos(way - heading), grade * sin(way - heading)];
          mustBeNear(run.tick, "the pitch", pitch, atan(ahead), 1e-3);
          mustBeNear(run.tick, "the roll", roll, -atan(right / hypot(1, ahead)), 1e-3);
        },
        SLOW_RUNS,
      ),
    ]),
  ];
}
