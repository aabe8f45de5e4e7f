// Each of these flights is a hop over a brink, so that no landing cuts it short.
import fc from "fast-check";
import type { HeldInput } from "hangtime/modes";
import { clamp, cos, hypot, sin, TAU, wrapAngle } from "hangtime/vehicles";
import { inputSequences, numberBetween } from "../arbitraries.ts";
import { mustBe } from "../demands.ts";
import { defineLaw, type Law, skipLaw } from "../law.ts";
import { mustBeNear, mustBeWithin } from "../measure.ts";
import { pushes } from "./arbitraries.ts";
import { BRINK } from "./grounds.ts";
import { HOP } from "./hop-laws.ts";
import type { RoverRig, RoverTrial } from "./subject.ts";

export function flightLaws(rig: RoverRig): Law[] {
  return [thrustLaw(rig), fuelLaw(rig), tiltLaw(rig), tiltLimitLaw(rig), spinLaw(rig)];
}

function flight(rig: RoverRig, inputs: HeldInput[], speed = 10): RoverTrial {
  const start = { speed, z: -0.6, heading: speed < 0 ? Math.PI : 0 };
  return rig.open(start, [HOP, ...inputs], BRINK);
}

function thrustLaw(rig: RoverRig): Law {
  const { thrust, gravity, hopWindow, airSteering, turnRate, rollingSpeed } = rig.stats;
  const flights = fc
    .tuple(
      inputSequences({ axes: ["throttle", "steer"], buttons: ["drift"], changes: 3, ticks: 40 }),
      fc.constantFrom(3, -3, 0.5),
    )
    .map(([inputs, share]) => {
      const burning = inputs.map((input, i) => ({ ...input, hop: i !== 1 }));
      return flight(
        rig,
        [{ ticks: rig.ticksIn(0.1), hop: true }, ...burning],
        share * Math.max(rollingSpeed, 4),
      );
    });

  return defineLaw(
    "in the air only gravity acts, and the thruster along the hull's up",
    flights,
    (trial) => {
      for (const { run, tick, held, from, to } of rig.steps(trial)) {
        if (!to.airborne) return;
        if (tick === 1 || Math.abs(from.seconds - hopWindow) < 1e-9) continue;
        const kick = held.hop && from.seconds > hopWindow ? thrust * rig.dt : 0;
        mustBe(tick, "whether the thruster burns", run.stores.Rover.thrusting[run.player] === 1, kick > 0);
        const turn = wrapAngle(to.heading - from.heading - held.steer * airSteering * turnRate * rig.dt);
        const speed = Math.sign(to.speed) * Math.max(Math.abs(to.speed), rollingSpeed);
        const error = hypot(
          hypot(
            to.vy - from.vy + gravity * rig.dt - kick * cos(to.roll) * cos(to.pitch),
            to.speed - from.speed + kick * cos(to.roll) * sin(to.pitch),
          ),
          (speed * sin(turn)) / cos(turn) - kick * sin(to.roll),
        );
        mustBeNear(tick, "the unexplained change of velocity", error, 0, 1e-6 + 1e-4 * kick);
      }
    },
    50,
  );
}

function fuelLaw(rig: RoverRig): Law {
  const { thrust, thrustCost, hopCost, hopWindow, gravity } = rig.stats;
  const burns = fc.integer({ min: 0, max: 20 }).map((ticks) => {
    const start = { speed: 10, fuel: hopCost + (ticks + 0.5) * thrustCost * rig.dt };
    return { ...rig.open(start, [{ ticks: rig.ticksIn(hopWindow) + 25, hop: true }], BRINK), ticks };
  });

  const law = defineLaw(
    "the thruster burns for as long as the rules pay for it",
    burns,
    (trial) => {
      let gained = 0;
      for (const { tick, from, to } of rig.steps(trial))
        if (tick > 1) gained += to.vy - from.vy + gravity * rig.dt;
      mustBeNear(trial.scenario.inputs[0].ticks, "the speed gained", gained, trial.ticks * thrust * rig.dt);
    },
    10,
  );
  return skipLaw(law, thrust * thrustCost === 0 && "it has no thruster, or thrust is free");
}

function tiltLaw(rig: RoverRig): Law {
  const { tiltRate, tiltLimit } = rig.stats;
  const flights = fc
    .tuple(pushes, pushes, numberBetween(0.2, 1.5))
    .map(([throttle, steer, seconds]) =>
      flight(rig, [{ ticks: rig.ticksIn(seconds), throttle, steer }, { ticks: rig.ticksIn(0.3) }]),
    );
  /** How far it can have tilted, with the rate coming in evenly over half a second. */
  const reach = (seconds: number): number => tiltRate * (seconds < 0.5 ? seconds * seconds : seconds - 0.25);

  return defineLaw(
    "the throttle pitches it and the steering banks it, at tiltRate",
    flights,
    (trial) => {
      const { ticks, throttle = 0, steer = 0 } = trial.scenario.inputs[1];
      const slack = 1e-9 + tiltRate * rig.dt;
      for (const { tick, to } of rig.steps(trial)) {
        if (!to.airborne) return;
        const held = reach(Math.min(tick, ticks + 1) * rig.dt);
        const bank = Math.min(held, Math.abs(steer) * tiltLimit) - (reach(tick * rig.dt) - held);
        mustBeNear(tick, "the pitch", to.pitch, clamp(-throttle * held, -tiltLimit, tiltLimit), slack);
        mustBeNear(tick, "the roll", to.roll, Math.sign(steer) * Math.max(0, bank), slack);
      }
    },
    20,
  );
}

function tiltLimitLaw(rig: RoverRig): Law {
  const { tiltRate, tiltLimit } = rig.stats;
  const ticks = rig.ticksIn(Math.min(10, 0.5 + (1.2 * tiltLimit) / tiltRate));
  const flights = fc
    .tuple(fc.constantFrom(1, -1), pushes)
    .map(([throttle, steer]) => flight(rig, [{ ticks, throttle, steer }]));

  const law = defineLaw(
    "it tilts no further than tiltLimit",
    flights,
    (trial) => {
      const { tick, held, to } = [...rig.steps(trial)][ticks];
      mustBeNear(tick, "the pitch", to.pitch, -held.throttle * tiltLimit);
      mustBeNear(tick, "the roll", to.roll, held.steer * tiltLimit);
    },
    8,
  );
  return skipLaw(law, !(tiltLimit < 7 * tiltRate) && "it hardly tilts in the air");
}

function spinLaw(rig: RoverRig): Law {
  const { trickRate, tiltRate, tiltLimit } = rig.stats;
  const axis = fc.oneof(fc.constant(0), pushes);
  const flights = fc.tuple(axis, axis, numberBetween(0.1, 1.2)).map(([throttle, steer, turns]) => {
    const ticks = rig.ticksIn(Math.min(4, (turns * TAU) / trickRate));
    return flight(rig, [{ ticks, throttle, steer, drift: true }, { ticks: rig.ticksIn(0.25) }]);
  });

  const law = defineLaw(
    "drift spins it at trickRate about one axis, and let go it rights itself the nearer way",
    flights,
    (trial) => {
      const { throttle = 0, steer = 0 } = trial.scenario.inputs[1];
      const isRoll = steer !== 0 && Math.abs(steer) >= Math.abs(throttle);
      const [spun, still] = isRoll ? (["roll", "pitch"] as const) : (["pitch", "roll"] as const);
      const way = isRoll ? Math.sign(steer) : throttle > 0 ? -1 : 1;
      for (const { tick, held, from, to } of rig.steps(trial)) {
        if (!to.airborne) return;
        mustBeNear(tick, `the ${still}`, to[still], 0);
        const rate = (to[spun] - from[spun]) / rig.dt;
        const tilt = wrapAngle(from[spun]);
        const fastest = Math.max(trickRate / 2, tiltRate);
        if (held.drift) mustBeNear(tick, "the spin", rate, way * trickRate);
        else if (Math.abs(tilt) > tiltLimit + fastest * rig.dt)
          mustBeWithin(tick, "the righting", -Math.sign(tilt) * rate, {
            min: trickRate / 2 - 1e-6,
            max: fastest + 1e-6,
          });
      }
    },
    30,
  );
  return skipLaw(law, trickRate === 0 && "with no trickRate it does no tricks");
}
