// No driver could be relied on to arrive at a chosen miss, so each of these drops the rover from just above a plane.
import fc from "fast-check";
import type { RoverRun } from "hangtime/modes";
import { atan, cos, hypot, type RoverLanding, setAirborne, sin, TAU, TURN_TRICKS } from "hangtime/vehicles";
import { numberBetween } from "../arbitraries.ts";
import { mustBe, mustEmit } from "../demands.ts";
import { defineLaw, type Law, skipLaw } from "../law.ts";
import { mustBeNear, mustBeWithin } from "../measure.ts";
import { skipLaws } from "../rig.ts";
import { eitherSide } from "./arbitraries.ts";
import { gentleGrades } from "./slope-laws.ts";
import { countOf, type ObservedTick, type RoverRig, type RoverTrial } from "./subject.ts";

interface Drop {
  /** The size of the miss, and how much of it is pitch and how much roll, as an angle (rad). */
  miss: number;
  toward: number;
  flips: number;
  rolls: number;
  /** Along the heading, and into the ground (m/s). */
  speed: number;
  sink: number;
}

type DropTrial = RoverTrial & { drops: Drop[] };

/** How long each rover is said to have been flying (s). */
const FLIGHT = 2;

export function landingLaws(rig: RoverRig): Law[] {
  const { landingTolerance, perfectTolerance, tumbleSeconds } = rig.stats;
  const clean = fc.oneof(
    numberBetween(0, 0.9).map((share) => share * Math.min(3, landingTolerance)),
    eitherSide.map((share) => Math.min(share * perfectTolerance, 0.9 * landingTolerance)),
  );
  const borderline = eitherSide.map((share) => Math.min(3, share * landingTolerance));
  const crashes = fc.constant(Math.min(3.1, landingTolerance + 0.2));
  const laws = [
    verdictLaw(rig, dropsOf(rig, fc.oneof(clean, borderline), 1)),
    speedLaw(rig, dropsOf(rig, clean, 4)),
  ];
  const tumbles = dropsOf(rig, crashes, 1, rig.ticksIn(Math.min(tumbleSeconds, 10)) + 2);
  return skipLaws(landingTolerance > 2.9 && "hardly any landing is a crash to it", [
    ...laws,
    tumbleLaw(rig, tumbles),
  ]);
}

function dropsOf(
  rig: RoverRig,
  miss: fc.Arbitrary<number>,
  most: number,
  after = 0,
): fc.Arbitrary<DropTrial> {
  const turns = fc.constantFrom(0, 0, 1, -1, 2);
  const drop = fc.record(
    {
      miss,
      toward: numberBetween(-3.14, 3.14),
      flips: turns,
      rolls: turns,
      speed: fc.oneof(numberBetween(5, 40), numberBetween(-20, -5)),
      sink: numberBetween(2, 15),
    },
    { noNullPrototype: true },
  );
  return fc
    .tuple(gentleGrades(rig), gentleGrades(rig), fc.array(drop, { minLength: most, maxLength: most }))
    .map(([gradeX, grade, drops]) => {
      const inputs = [
        { ticks: most },
        ...(after > 0 ? [{ ticks: after, throttle: 1, steer: 1, hop: true }] : []),
      ];
      return { ...rig.open({ x: 3, z: 7 }, inputs, { gradeX, grade }), drops };
    });
}

/** Each of the first ticks is one drop. */
function* eachDrop(rig: RoverRig, trial: DropTrial): Generator<ObservedTick & { drop?: Drop }> {
  const run = rig.start(trial);
  lift(run, trial, trial.drops[0], rig.dt);
  for (const step of rig.steps(trial, run)) {
    yield { ...step, drop: trial.drops[step.tick - 1] };
    if (step.tick < trial.drops.length) lift(run, trial, trial.drops[step.tick], rig.dt);
  }
}

function lift({ stores, player, world }: RoverRun, { ground }: DropTrial, drop: Drop, dt: number): void {
  const { Transform, Airborne, Rover } = stores;
  const { gradeX = 0, grade = 0 } = ground ?? {};
  setAirborne(Airborne, player, true, world);
  Airborne.seconds[player] = FLIGHT;
  Transform.y[player] += 0.9 * drop.sink * dt;
  Transform.pitch[player] = atan(grade) + drop.miss * cos(drop.toward) + drop.flips * TAU;
  Transform.roll[player] = atan(-gradeX) + drop.miss * sin(drop.toward) + drop.rolls * TAU;
  Rover.speed[player] = drop.speed;
  Rover.vy[player] = drop.speed * grade - drop.sink;
}

function endingOf({ events }: RoverRun): Partial<RoverLanding> {
  for (const event of events) if ("miss" in event) return event;
  return {};
}

function verdictLaw(rig: RoverRig, drops: fc.Arbitrary<DropTrial>): Law {
  const { landingTolerance, perfectTolerance, trickRate, tiltRate } = rig.stats;
  return defineLaw("a landing is judged by how far the hull is from the ground's tilt", drops, (trial) => {
    for (const { run, tick, to } of eachDrop(rig, trial)) {
      const [{ flips, rolls, miss: dropped }] = trial.drops;
      const { miss = Number.NaN } = endingOf(run);
      // The hull rights itself a little in its last step.
      mustBeNear(tick, "the miss", miss, dropped, 1e-3 + 1.5 * Math.max(trickRate / 2, tiltRate) * rig.dt);
      const share = miss / landingTolerance;
      const quality = (1 - share) * (1 - share) * (1 + 2 * share);
      const verdict = { quality, perfect: miss <= perfectTolerance, flips, rolls, repeats: [] };
      mustEmit(run, "crash", share > 1 && { x: to.x, z: to.z });
      mustEmit(
        run,
        "land",
        share <= 1 && { x: to.x, z: to.z, crater: false, seconds: FLIGHT + rig.dt, ...verdict },
      );
    }
  });
}

function speedLaw(rig: RoverRig, drops: fc.Arbitrary<DropTrial>): Law {
  const { slopePull, gravity, landingCarry, landingLoss, trickPush, repeatPush } = rig.stats;
  return defineLaw(
    "a landing keeps the speed along the slope by its quality, and only tricks add any",
    drops,
    (trial) => {
      const { grade = 0 } = trial.ground ?? {};
      let before: string[] = [];
      for (const { run, tick, to } of eachDrop(rig, trial)) {
        if (countOf(run, "crash") > 0) return;
        const { speed, sink, flips, rolls } = trial.drops[tick - 1];
        const { quality = Number.NaN } = endingOf(run);
        const turns = [-flips, flips, -rolls, rolls];
        const tricks = TURN_TRICKS.filter((_, i) => turns[i] > 0);
        const repeats = tricks.filter((trick) => before.includes(trick));
        mustEmit(run, "land", { repeats });
        const worth = TURN_TRICKS.reduce(
          (sum, trick, i) => sum + Math.max(0, turns[i]) * (repeats.includes(trick) ? repeatPush : 1),
          0,
        );
        if (tricks.length > 0) before = tricks;

        const vy = speed * grade - sink - gravity * rig.dt;
        const [stretch, whole] = [hypot(1, grade), hypot(speed, vy)];
        const along = (speed + vy * grade) / stretch;
        const carried = along * (1 + landingCarry * quality * (1 - Math.abs(along) / whole));
        const kept = (slopePull > 0 ? carried / stretch : speed) * (1 - landingLoss * (1 - quality));
        const push = Math.sign(kept) * trickPush * worth * quality;
        mustBeNear(tick, "the speed", to.speed, kept + push, 1e-6 + 0.3 * landingCarry * gravity * rig.dt);
        if (slopePull > 0)
          mustBeWithin(tick, "the speed before tricks", Math.abs(to.speed - push) * stretch, { max: whole });
      }
    },
    50,
  );
}

function tumbleLaw(rig: RoverRig, drops: fc.Arbitrary<DropTrial>): Law {
  const { tumbleSeconds, turnRate, restSteering } = rig.stats;
  const law = defineLaw(
    "a crash slides evenly to a stop over tumbleSeconds, deaf to the controls",
    drops,
    (trial) => {
      let first = 0;
      for (const { run, tick, from, to } of eachDrop(rig, trial)) {
        if (tick === 1) {
          mustEmit(run, "crash", {});
          first = to.speed;
        }
        const left = 1 - ((tick - 1) * rig.dt) / tumbleSeconds;
        if (left >= 0) {
          mustBeNear(tick, "the speed", to.speed, first * left);
          mustBe(tick, "whether it answers", to.heading !== from.heading || to.airborne, false);
        } else if (tick === trial.scenario.inputs[1].ticks + 1 && tumbleSeconds <= 10)
          mustBe(tick, "whether it steers again", to.heading !== from.heading, turnRate * restSteering > 0);
      }
    },
    10,
  );
  return skipLaw(law, tumbleSeconds === 0 && "with no tumbleSeconds it does not tumble");
}
