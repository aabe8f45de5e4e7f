import fc from "fast-check";
import type { HoverRun } from "hangtime/modes";
import { resolveTune, wrapAngle } from "hangtime/vehicles";
import { inputSequences, numberBetween } from "../arbitraries.ts";
import { mustBeBetween, mustEmit, mustFollow } from "../demands.ts";
import { defineLaw, type Law } from "../law.ts";
import type { Step } from "../rig.ts";
import { headings } from "./arbitraries.ts";
import { mustBeDriven, thrustIn } from "./forces.ts";
import { eachMove, type Motion, speedAlong } from "./motion.ts";
import type { HoverRig, HoverScenario, Ride, Stats } from "./subject.ts";

const TIERS = [1, 2, 3] as const;
const RUNS = 40;

/** A drift, as the inputs alone decide it. */
interface Drift {
  /** 1 or -1, or 0 out of one. */
  way: number;
  /** How long it has been held through a turn (s), and the tier that this has earned. */
  charge: number;
  tier: number;
  /** The tier that this tick reached, and the one that it let go, or 0. */
  reached: number;
  released: number;
}

function* eachDriftStep(
  run: HoverRun,
  scenario: HoverScenario,
  stats: Stats,
): Generator<[Step<Motion>, Drift]> {
  let [way, charge, tier, swing] = [0, 0, 0, 0];
  for (const step of eachMove(run, scenario)) {
    const { held, from } = step;
    const last = tier;
    if (!held.drift) [way, charge] = [0, 0];
    else if (Math.abs(held.steer) >= 0.25 && speedAlong(from, from.heading) >= 5)
      way ||= Math.sign(held.steer);
    // A heading is remembered for 3 s, and only a turn away from it counts.
    swing = (swing + from.yawRate * run.dt) / (1 + run.dt / 3);
    const freshTurn = way * swing > 0 ? Math.max(0, way * from.yawRate) : 0;
    if (stats.driftTurn > 0) charge += (freshTurn / stats.driftTurn) * run.dt;
    else if (way !== 0 && held.steer * way >= -0.5) charge += run.dt;
    tier = TIERS.findLast((each) => charge >= stats[`tier${each}Charge`]) ?? 0;
    yield [step, { way, charge, tier, reached: tier > last ? tier : 0, released: held.drift ? 0 : last }];
  }
}

/** Steering, drifts and their mini-turbos. */
export function driftLaws(rig: HoverRig): Law[] {
  const { dt } = rig;
  const locks = fc.constantFrom(1, -1, 1, -1, 0.25, -0.1875, 0.5, -0.5, 0.5625, 0);
  const drift = fc.tuple(
    locks,
    locks,
    numberBetween(0.1, 1.2),
    fc.oneof(numberBetween(0.01, 0.3), fc.constant(1.1)),
  );
  const drifts = rig.trials(
    fc.tuple(
      fc.constantFrom(20, 20, 5.01, 4, -10),
      headings(),
      fc.array(drift, { minLength: 1, maxLength: 2 }),
    ),
    ([speed, heading, list], { tier3Charge, tier3Seconds }) => ({
      start: { speed, heading },
      inputs: list.flatMap(([first, then, length, rest]) => [
        { ticks: rig.ticksIn(length * tier3Charge), drift: true, steer: first, throttle: 1 },
        { ticks: rig.ticksIn(0.2), drift: true, steer: then, throttle: 1 },
        { ticks: rig.ticksIn(rest * tier3Seconds) + 1, throttle: 1 },
      ]),
    }),
  );

  const turns = rig.trials(
    fc.tuple(headings(), inputSequences({ axes: ["throttle", "steer"], changes: 3 })),
    ([heading, inputs]) => ({
      start: { heading },
      inputs,
    }),
  );

  /** A drift holds an arc of its own. Steering into it tightens it toward full lock, and against it takes 70% off. */
  function lockIn({ driftArc, driftBite }: Stats, { way, charge }: Drift, steer: number): number {
    if (way === 0) return steer;
    const arc = driftArc * (1 + driftBite * Math.max(-0.5, 1 - charge));
    return way * arc + steer * (steer * way > 0 ? 1 - driftArc : 0.7 * arc);
  }

  function mustTurn({ scenario }: Ride): void {
    const stats = resolveTune(scenario);
    for (const [{ tick, held, from, to }, state] of eachDriftStep(rig.create(scenario), scenario, stats)) {
      const push = (lockIn(stats, state, held.steer) * stats.turnTorque * 150) / stats.mass;
      mustFollow(tick, "the rate of turn", [from.yawRate, to.yawRate], {
        push,
        rate: stats.angularDamping,
        dt,
      });
      mustBeBetween(
        tick,
        "the tick's turn",
        wrapAngle(to.heading - from.heading),
        from.yawRate * dt,
        to.yawRate * dt,
      );
      mustBeBetween(tick, "the heading", to.heading, -Math.PI, Math.PI);
    }
  }

  function mustGiveTurbos({ scenario }: Ride): void {
    const [run, stats] = [rig.create(scenario), resolveTune(scenario)];
    let [turbo, left] = [1, 0];
    for (const [step, { reached, released }] of eachDriftStep(run, scenario, stats)) {
      left = Math.max(0, left - dt);
      const tier = TIERS[released - 1];
      // A small turbo never cuts a bigger one short.
      const fires =
        released > 0 && !(stats[`tier${tier}Turbo`] < turbo && left > stats[`tier${tier}Seconds`]);
      if (fires) [turbo, left] = [stats[`tier${tier}Turbo`], stats[`tier${tier}Seconds`]];
      mustEmit(run, "charge", reached > 0 && { tier: reached });
      mustEmit(run, "turbo", fires && { tier });
      mustBeDriven(stats, step, thrustIn(stats, step, left > 0 ? turbo : 1), dt);
    }
  }

  return [
    defineLaw("steering is a torque on the bike's mass, against angularDamping", turns, mustTurn, RUNS),
    defineLaw("a drift holds its own arc, which steering tightens or widens", drifts, mustTurn, RUNS),
    defineLaw(
      "a drift loosens the grip and charges by tiers, and letting go gives that mini-turbo",
      drifts,
      mustGiveTurbos,
      RUNS,
    ),
  ];
}
