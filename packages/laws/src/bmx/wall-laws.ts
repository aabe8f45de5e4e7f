import fc from "fast-check";
import { atan } from "hangtime/vehicles";
import { anyMagnitude, numberBetween } from "../arbitraries.ts";
import { Breach, defineLaw, type Law } from "../law.ts";
import { eachTick } from "../observe.ts";
import { bmxInputs } from "./arbitraries.ts";
import type { BmxRig } from "./subject.ts";

/** The steepest grade that these walls have, which is within what ground may have. */
const STEEPEST = 1e5;

/** What a wall does. A tuning for which no such ground is a wall has no law. */
export function wallLaws(rig: BmxRig): Law[] {
  const { wallGrade } = rig.stats;
  if (2 * wallGrade > STEEPEST) return [];

  // The bike rides to the wall along the flat, or flies at it from a drop.
  const walls = fc
    .tuple(
      anyMagnitude(1.1 * wallGrade, STEEPEST),
      numberBetween(0, 50),
      fc.boolean(),
      anyMagnitude(1, 1e5),
      bmxInputs(6, 240),
    )
    .map(([grade, round, drop, speed, inputs]) => {
      const ground = [
        [0, 0],
        [100, 0, 0],
        [101, drop ? -100 : 0, 0],
        [300, drop ? -100 : 0, round],
        [300 + 1000 / grade, drop ? 900 : 1000, 0],
        [2000 + 1000 / grade, 1000],
      ];
      return { scenario: rig.scenario(ground, { speed }, inputs) };
    });

  return [
    defineLaw("a wall is never climbed, and is one crash", walls, ({ scenario }) => {
      const run = rig.create(scenario);
      const { Transform, Airborne, Bmx } = run.stores;
      let [x, wasOnFace, hasCrashed] = [0, false, false];
      for (const tick of eachTick(run, scenario.inputs)) {
        const now = Transform.x[run.player];
        if (wasOnFace && now > x) throw new Breach(tick, `the bike is going up the wall, at x = ${now}.`);
        if (run.events.some((event) => event.type === "crash" && event.hazard === "wall")) {
          if (hasCrashed) throw new Breach(tick, "the rider crashed again without leaving the wall.");
          hasCrashed = true;
        }
        if (Bmx.speed[run.player] < 0) hasCrashed = false;
        x = now;
        wasOnFace = Airborne.on[run.player] === 0 && run.ground.angleAt(x) > atan(wallGrade);
      }
    }),
  ];
}
