// When the hop button is heard, and how a crater holds a rover.
import fc from "fast-check";
import { inputSequences, numberBetween } from "../arbitraries.ts";
import { mustBe, mustEmit } from "../demands.ts";
import { assume, defineLaw, type Law, skipLaw } from "../law.ts";
import { mustBeNear } from "../measure.ts";
import { HOP } from "./hop-laws.ts";
import { AMPLE_FUEL, countOf, type RoverRig } from "./subject.ts";

export function stallLaws(rig: RoverRig): Law[] {
  return [pressLaw(rig), craterLaw(rig)];
}

function pressLaw(rig: RoverRig): Law {
  const { hopCost, hopSpeed, gravity, hopWindow } = rig.stats;
  const ticks = Math.min(600, rig.ticksIn((1.5 * hopSpeed) / gravity));
  const presses = fc
    .tuple(numberBetween(0, 2.5), inputSequences({ axes: [], buttons: ["hop"], changes: 5, ticks }))
    .map(([hops, inputs]) => rig.open({ fuel: hops * hopCost }, [HOP, ...inputs]));

  return defineLaw(
    "one press is one hop and one charge, and a refused hop is free",
    presses,
    (trial) => {
      let wasHeld = false;
      for (const { run, tick, held, from, to } of rig.steps(trial)) {
        const due = held.hop && !wasHeld && !from.airborne && from.fuel >= hopCost ? 1 : 0;
        mustBe(tick, "the number of hops", countOf(run, "hop"), due);
        const mayThrust = held.hop && to.seconds >= hopWindow && (from.airborne || due === 1);
        if (!mayThrust) mustBeNear(tick, "the charge", to.spent - from.spent, due * hopCost);
        wasHeld = held.hop;
      }
    },
    20,
  );
}

function craterLaw(rig: RoverRig): Law {
  const { craterStallSeconds, hopSpeed, gravity, accel, topSpeed } = rig.stats;
  const airTime = (2 * hopSpeed) / gravity;
  const held = Math.max(1, Math.round(craterStallSeconds / rig.dt));
  const pits = fc.tuple(numberBetween(5, 30), fc.boolean()).map(([speed, fromAbove]) => {
    const crater = fromAbove ? [0, speed * airTime, speed * rig.dt * 3] : [0, 5 + speed * rig.dt * 0.4, 5];
    const arrival = fromAbove ? [HOP, { ticks: rig.ticksIn(airTime) }] : [{ ticks: 1 }];
    const inputs = [...arrival, { ...HOP, throttle: 1 }, { ticks: held + 2, throttle: 1 }];
    const setup = {
      course: { mode: "rover" as const, craters: [crater] },
      start: { speed, fuel: AMPLE_FUEL },
    };
    return { scenario: rig.scenario(setup, inputs) };
  });

  const law = defineLaw(
    "a crater holds it still for craterStallSeconds, and then lets it go",
    pits,
    (trial) => {
      let caught = Infinity;
      for (const { run, tick, from, to } of rig.steps(trial)) {
        const isCaught = caught === Infinity && !to.airborne;
        mustEmit(run, "stall", isCaught && { seconds: craterStallSeconds });
        if (isCaught && from.airborne) mustEmit(run, "land", { crater: true });
        if (isCaught) caught = tick;
        if (tick <= caught) continue;
        mustBe(
          tick,
          "whether it moves",
          to.z !== from.z || to.airborne || to.groundSpeed !== 0,
          tick > caught + held,
        );
        if (tick > caught + held) return;
      }
      assume(false, "no crater let it go");
    },
    10,
  );
  return skipLaw(
    law,
    (accel * topSpeed === 0 && "it cannot drive") ||
      ((held < 4 || held > 1e4) && "its stall is too short or too long to time"),
  );
}
