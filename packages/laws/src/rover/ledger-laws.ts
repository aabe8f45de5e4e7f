// What holds on any drive at all.
import fc from "fast-check";
import { ROVER_STATS } from "hangtime/vehicles";
import { tunings } from "../arbitraries.ts";
import { mustBe } from "../demands.ts";
import { defineLaw, type Law } from "../law.ts";
import { mustBeNear, mustBeWithin } from "../measure.ts";
import { checkSync } from "../observe.ts";
import { roverInputs } from "./arbitraries.ts";
import { countOf, type RoverRig } from "./subject.ts";

export function ledgerLaws(rig: RoverRig): Law[] {
  const tuned = fc
    .tuple(rig.drives({ boulders: 6 }, roverInputs(4, 12)), tunings(ROVER_STATS))
    .map(([{ scenario }, stats]) => ({ scenario: rig.scenario({ ...scenario, stats }, scenario.inputs) }));

  return [
    defineLaw(
      "the ledger balances, and matches the events",
      rig.drives({}, roverInputs(6, 60)),
      (trial) => {
        for (const { run, tick, from, to } of rig.steps(trial)) {
          mustBeNear(tick, "the fuel", to.fuel, (trial.scenario.start?.fuel ?? 0) + to.gained - to.spent);
          mustBeWithin(tick, "the fuel", to.fuel, { min: 0 });
          for (const type of ["hop", "can", "stall"] as const)
            mustBe(tick, `the count of ${type}s`, to[`${type}s`], from[`${type}s`] + countOf(run, type));
        }
      },
      40,
    ),

    defineLaw(
      "its state stays finite, whatever stats are added to its own",
      tuned,
      (trial) => {
        for (const { tick, to } of rig.steps(trial)) {
          for (const name of ["x", "y", "z", "heading", "pitch", "roll", "speed", "vy"] as const)
            mustBeWithin(tick, name, to[name], { min: -Number.MAX_VALUE, max: Number.MAX_VALUE });
        }
      },
      50,
    ),

    defineLaw(
      "restore-then-step equals stepping on",
      rig.drives({ boulders: 6 }, roverInputs(4, 12)),
      ({ scenario }) => checkSync(() => rig.create(scenario), scenario.inputs),
      15,
    ),
  ];
}
