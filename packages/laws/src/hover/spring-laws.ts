import fc from "fast-check";
import { atan, BIKE_STATS, cos, hypot, resolveTune, sin, TAU } from "hangtime/vehicles";
import { anyMagnitude, numberBetween } from "../arbitraries.ts";
import { Breach, defineLaw, type Law, SLOW_RUNS } from "../law.ts";
import { eachTick } from "../observe.ts";
import { demandNear, type HoverRig } from "./subject.ts";

/** Long enough for the slowest spring that these laws generate to come to rest (s). */
const SETTLING = 12;
/** A still wave this long is a plane, to a bike (m). */
const PLANE_LENGTH = 2000;

/** What the four probes promise. */
export function springLaws(rig: HoverRig): Law[] {
  const inRange = (name: keyof typeof BIKE_STATS): fc.Arbitrary<number> =>
    anyMagnitude(BIKE_STATS[name].min || 0.1, BIKE_STATS[name].max);
  const anySpring = fc.record(
    {
      gravity: inRange("gravity"),
      hoverHeight: inRange("hoverHeight"),
      hoverSpring: inRange("hoverSpring"),
      hoverDamp: inRange("hoverDamp"),
    },
    { requiredKeys: [] },
  );
  const resting = rig.trials(anySpring, (stats) => ({ stats, inputs: [{ ticks: rig.ticksIn(1) }] }));

  const nudged = rig.trials(
    fc.tuple(numberBetween(16, 60), numberBetween(0.3, 0.9)),
    ([hoverSpring, ratio], tune) => {
      const { hoverHeight, gravity, probeReach } = resolveTune(tune);
      // So small a drop that no probe is ever out of reach or pushing with nothing.
      const drop = Math.min((probeReach - 1) * hoverHeight, hoverHeight, gravity / hoverSpring) / 2;
      const stats = { hoverSpring, hoverDamp: 2 * ratio * Math.sqrt(hoverSpring) };
      return { stats, start: { height: hoverHeight + drop }, inputs: [{ ticks: rig.ticksIn(SETTLING) }] };
    },
  );

  const undamped = rig.trials(numberBetween(1.1, 1.7), (share, tune) => ({
    // A long step costs a stiffer spring more of its bounce than this law allows.
    stats: { hoverDamp: 0, hoverSpring: Math.min(resolveTune(tune).hoverSpring, 60) },
    start: { height: share * resolveTune(tune).hoverHeight },
    inputs: [{ ticks: rig.ticksIn(33) }],
  }));

  const tilted = rig.trials(fc.tuple(numberBetween(0, 0.3), numberBetween(0, TAU)), ([slope, direction]) => ({
    course: {
      waves: [{ length: PLANE_LENGTH, amplitude: (slope * PLANE_LENGTH) / TAU, speed: 0, direction }],
    },
    stats: { drag: 100, lateralDrag: 100 },
    inputs: [{ ticks: rig.ticksIn(1), steer: 1, lean: 1 }, { ticks: rig.ticksIn(SETTLING) }],
  }));

  return [
    defineLaw("a bike rests exactly at hoverHeight", resting, ({ scenario }) => {
      const run = rig.create(scenario);
      const { hoverHeight } = resolveTune(scenario);
      for (const _ of eachTick(run, scenario.inputs))
        demandNear(run, "the height", run.stores.Transform.y[run.player], hoverHeight, 1e-9);
    }),

    defineLaw(
      "a drop overshoots as its damping ratio says, and settles at hoverHeight",
      nudged,
      ({ scenario }) => {
        const run = rig.create(scenario);
        const { hoverHeight, hoverSpring, hoverDamp } = resolveTune(scenario);
        const { y } = run.stores.Transform;
        const drop = y[run.player] - hoverHeight;
        let lowest = Infinity;
        for (const _ of eachTick(run, scenario.inputs)) lowest = Math.min(lowest, y[run.player]);
        const ratio = hoverDamp / (2 * Math.sqrt(hoverSpring));
        const overshoot = decay((Math.PI * ratio) / Math.sqrt(1 - ratio * ratio));
        demandNear(run, "the overshoot", (hoverHeight - lowest) / drop, overshoot, rig.dt / 4);
        demandNear(run, "the settled height", y[run.player], hoverHeight, 1e-5 * drop);
      },
    ),

    defineLaw(
      "with no damping a bike bounces for half a minute and gains no height",
      undamped,
      ({ scenario }) => {
        const run = rig.create(scenario);
        const { y } = run.stores.Transform;
        const top = y[run.player];
        const drop = top - resolveTune(scenario).hoverHeight;
        let late = -Infinity;
        for (const tick of eachTick(run, scenario.inputs)) {
          if (!(y[run.player] <= top + 1e-3))
            throw new Breach(tick, `dropped from ${top}, the bike has risen to ${y[run.player]}.`);
          if (tick * rig.dt > 30) late = Math.max(late, y[run.player]);
        }
        demandNear(run, "the top of the bounce after 30 s", late, top, 0.75 * drop);
      },
      SLOW_RUNS,
    ),

    defineLaw("pitch and roll settle to a tilted plane's", tilted, ({ scenario }) => {
      const run = rig.create(scenario);
      for (const _ of eachTick(run, scenario.inputs));
      const { heading, pitch, roll } = run.stores.Transform;
      const [{ amplitude, length, direction }] = scenario.course.waves ?? [];
      const slope = (amplitude * TAU) / length;
      const ahead = slope * cos(direction - heading[run.player]);
      const right = slope * sin(direction - heading[run.player]);
      demandNear(run, "the pitch", pitch[run.player], atan(ahead), 1e-3);
      demandNear(run, "the roll", roll[run.player], -atan(right / hypot(1, ahead)), 1e-3);
    }),
  ];
}

/** e to the power −x, to a part in ten thousand, from arithmetic alone. */
function decay(x: number): number {
  let value = 1 - x / 1048576;
  for (let i = 0; i < 20; i++) value *= value;
  return value;
}
