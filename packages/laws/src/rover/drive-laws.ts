// On flat, empty ground, each of these has a closed form.
import fc from "fast-check";
import { cos, hypot, sin, wrapAngle } from "hangtime/vehicles";
import { inputSequences, numberBetween } from "../arbitraries.ts";
import { exponential, mustBe } from "../demands.ts";
import { defineLaw, type Law, skipLaw } from "../law.ts";
import { mustBeNear, mustBeWithin } from "../measure.ts";
import { headings, pushes } from "./arbitraries.ts";
import type { RoverRig } from "./subject.ts";

export function driveLaws(rig: RoverRig): Law[] {
  return [motorLaw(rig), slowingLaw(rig), odometerLaw(rig), steeringLaw(rig)];
}

/** The speed that a throttle asks for (m/s). */
export function askedFor({ stats }: RoverRig, throttle: number): number {
  return throttle * (throttle > 0 ? stats.topSpeed : stats.reverseSpeed);
}

function motorLaw(rig: RoverRig): Law {
  const { accel, motorFade, topSpeed } = rig.stats;
  const runUps = fc
    .tuple(pushes, fc.oneof(fc.constant(0), numberBetween(0, 1), numberBetween(0.95, 1)))
    .map(([throttle, share]) =>
      rig.open({ speed: share * askedFor(rig, throttle) }, [{ ticks: rig.ticksIn(0.5), throttle }]),
    );

  return defineLaw("the motor gathers speed at its rate, up to what the throttle asks", runUps, (trial) => {
    const first = Math.abs(trial.scenario.start?.speed ?? 0);
    for (const { tick, held, to } of rig.steps(trial)) {
      const seconds = tick * rig.dt;
      // A fading motor closes exponentially on the speed at which nothing would be left of it.
      const fade = held.throttle > 0 && topSpeed > 0 ? motorFade / topSpeed : 0;
      const left = exponential(-Math.min(40, accel * fade * seconds));
      const free = fade > 0 ? 1 / fade - (1 / fade - first) * left : first + accel * seconds;
      const expected = Math.sign(held.throttle) * Math.min(free, Math.abs(askedFor(rig, held.throttle)));
      mustBeNear(tick, "the speed", to.speed, expected, 1e-6 + (free - first) * accel * fade * rig.dt);
    }
  });
}

function slowingLaw(rig: RoverRig): Law {
  const { drag, brake } = rig.stats;
  const slowings = fc
    .tuple(
      fc.oneof(fc.constant(0), pushes),
      fc.constantFrom(1, -1),
      fc.oneof(numberBetween(0.001, 0.3), numberBetween(0.3, 30)),
    )
    .map(([throttle, way, excess]) => {
      const speed = (throttle * way > 0 ? askedFor(rig, throttle) : 0) + way * excess;
      return rig.open({ speed }, [{ ticks: rig.ticksIn(0.5), throttle }]);
    });

  return defineLaw("drag and the brake slow it evenly, and no further than is asked", slowings, (trial) => {
    const first = trial.scenario.start?.speed ?? 0;
    for (const { tick, held, to } of rig.steps(trial)) {
      const isBraking = held.throttle * first < 0;
      const rate = isBraking ? Math.max(drag, Math.abs(held.throttle) * brake) : drag;
      const least = isBraking ? 0 : Math.abs(askedFor(rig, held.throttle));
      const expected = Math.max(least, Math.abs(first) - rate * tick * rig.dt);
      mustBeNear(tick, "the speed", to.speed, Math.sign(first) * expected);
      if (isBraking && expected < 1e-9) return;
    }
  });
}

function odometerLaw(rig: RoverRig): Law {
  const drives = fc
    .tuple(
      headings,
      numberBetween(-30, 30),
      inputSequences({ axes: ["throttle", "steer"], changes: 4, ticks: 20 }),
    )
    .map(([heading, speed, inputs]) => rig.open({ heading, speed }, inputs));

  return defineLaw("it goes along its heading at its speed, and counts its steps", drives, (trial) => {
    for (const { run, tick, from, to } of rig.steps(trial)) {
      const way = to.speed * rig.dt;
      const stray = hypot(to.x - from.x - way * sin(to.heading), to.z - from.z - way * cos(to.heading));
      mustBeNear(tick, "the distance from its heading's line", stray, 0);
      mustBeNear(tick, "the speed over the ground", to.groundSpeed, to.speed);
      mustBeWithin(tick, "the heading", to.heading, { min: -Math.PI, max: Math.PI });
      mustBe(tick, "the count of steps", run.stores.Rover.ticks[run.player], tick);
    }
  });
}

function steeringLaw(rig: RoverRig): Law {
  const { turnRate, rollingSpeed, restSteering, airSteering, hopSpeed, gravity } = rig.stats;
  const turns = fc
    .tuple(headings, fc.oneof(fc.constant(0), numberBetween(-2, 2)), pushes, fc.boolean())
    .map(([heading, share, steer, hop]) =>
      rig.open({ heading, speed: share * rollingSpeed }, [
        { ticks: 1, hop },
        { ticks: 2, steer },
      ]),
    );

  const law = defineLaw(
    "it turns at its rate, and at a share of that near rest and in the air",
    turns,
    (trial) => {
      for (const { tick, held, from, to } of rig.steps(trial)) {
        const rolling = Math.min(1, Math.abs(from.speed) / rollingSpeed);
        const share = from.airborne ? airSteering : restSteering + (1 - restSteering) * rolling;
        const turn = wrapAngle(to.heading - from.heading);
        mustBeNear(tick, "the turn", turn, wrapAngle(held.steer * share * turnRate * rig.dt), 1e-9);
      }
    },
  );
  return skipLaw(law, hopSpeed / gravity < 2 * rig.dt && "its hop is over within a few ticks");
}
