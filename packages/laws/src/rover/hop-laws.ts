import fc from "fast-check";
import { numberBetween } from "../arbitraries.ts";
import { Breach, defineLaw, type Law } from "../law.ts";
import { checkSync } from "../observe.ts";
import { roverInputs } from "./arbitraries.ts";
import { countOf, type RoverRig } from "./subject.ts";

/** What a hop does, on flat ground. */
export function leapLaw(rig: RoverRig): Law {
  const { hopCost, hopSpeed, gravity, bodyRadius } = rig.stats;
  const airTime = (2 * hopSpeed) / gravity;

  // One boulder and one crater, each anywhere under the arc and up to as big as will fit there.
  const share = numberBetween(0.01, 0.99);
  const leaps = fc.tuple(numberBetween(5, 500), share, share, share, share).map(([room, ...shares]) => {
    const [boulder, crater] = [0, 2].map((i) => {
      const radius = room * shares[i + 1] * Math.min(shares[i], 1 - shares[i]);
      return [0, bodyRadius + room * shares[i], radius];
    });
    const course = { mode: "rover" as const, boulders: [boulder], craters: [crater] };
    const start = { speed: (room + 2 * bodyRadius) / airTime, fuel: hopCost };
    const inputs = [{ ticks: rig.ticksIn(airTime) + 1, hop: true }];
    return { scenario: rig.scenario({ course, start }, inputs) };
  });

  return defineLaw(
    "a hop clears boulders and craters, on the parabola of its stats",
    leaps,
    ({ scenario }) => {
      const speed = scenario.start?.speed ?? 0;
      for (const { run, tick, to } of rig.steps(scenario)) {
        const seconds = tick * rig.dt;
        const height = Math.max(0, (hopSpeed - 0.5 * gravity * seconds) * seconds);
        if (to.stalls > 0 || !(Math.abs(to.z - speed * seconds) < 1e-6))
          throw new Breach(tick, `the rover was stopped in its hop, at z = ${to.z}.`);
        if (!(Math.abs(to.y - height) < 1e-6)) throw new Breach(tick, `y is ${to.y}, not ${height}.`);
        if (countOf(run, "land") > 0) return;
      }
      throw new Breach(scenario.inputs[0].ticks, "the rover did not land.");
    },
  );
}

/** What a hop costs, and the account that is kept of it. For `openRig` no ground is a cliff. */
export function hopLaws(rig: RoverRig, openRig: RoverRig): Law[] {
  const { hopCost, craterStallSeconds } = rig.stats;
  return [
    defineLaw(
      "one press is one hop and one charge, and a refused hop is free",
      openRig.drives(),
      ({ scenario }) => {
        let [wasHeld, heldUntil] = [false, 0];
        for (const { run, tick, from, to } of rig.steps(scenario)) {
          const held = run.stores.Controls.hop[run.player] === 1;
          const due = held && !wasHeld && !from.airborne && tick > heldUntil && from.fuel >= hopCost ? 1 : 0;
          const hops = countOf(run, "hop");
          if (hops !== due) throw new Breach(tick, `there were ${hops} hops where ${due} was due.`);
          if (to.spent !== from.spent + due * hopCost)
            throw new Breach(tick, `${hops} hops were charged ${to.spent - from.spent}.`);
          if (countOf(run, "stall") > 0 && craterStallSeconds > 0)
            heldUntil = tick + Math.max(1, Math.round(craterStallSeconds / rig.dt));
          wasHeld = held;
        }
      },
    ),

    defineLaw(
      "the ledger balances, and matches the events and the transform",
      rig.drives(),
      ({ scenario }) => {
        for (const { run, tick, from, to } of rig.steps(scenario)) {
          const { Transform } = run.stores;
          const expected = {
            fuel: (scenario.start?.fuel ?? 0) + to.gained - to.spent,
            hops: from.hops + countOf(run, "hop"),
            cans: from.cans + countOf(run, "can"),
            stalls: from.stalls + countOf(run, "stall"),
            x: Transform.x[run.player],
            y: Transform.y[run.player],
            z: Transform.z[run.player],
            heading: Transform.heading[run.player],
          };
          for (const name of Object.keys(expected) as (keyof typeof expected)[]) {
            if (!(Math.abs(to[name] - expected[name]) < 1e-6))
              throw new Breach(tick, `the ledger's ${name} is ${to[name]}, not ${expected[name]}.`);
          }
          if (to.fuel < 0) throw new Breach(tick, `the tank holds ${to.fuel}.`);
        }
      },
    ),

    defineLaw(
      "restore-then-step equals stepping on",
      rig.drives({ boulders: 6 }, roverInputs(4, 12)),
      ({ scenario }) => checkSync(() => rig.create(scenario), scenario.inputs),
    ),
  ];
}
