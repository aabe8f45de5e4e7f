import fc from "fast-check";
import { cos, sin } from "hangtime/vehicles";
import { anyMagnitude, numberBetween } from "../arbitraries.ts";
import { mustBe } from "../demands.ts";
import { defineLaw, type Law } from "../law.ts";
import { mustBeNear, mustBeWithin } from "../measure.ts";
import { skipLaws } from "../rig.ts";
import { eitherSide } from "./arbitraries.ts";
import type { RoverRig, RoverTrial } from "./subject.ts";

/** Where the ground changes (m). */
const EDGE = 1;

export function cliffLaws(rig: RoverRig): Law[] {
  const { cliffGrade, crestLaunch, hopSpeed, gravity } = rig.stats;
  const ticks = rig.ticksIn(0.25);
  const speeds = fc.oneof(numberBetween(40, 60), anyMagnitude(60, 3000));
  const endOf = (trial: RoverTrial): { x: number; z: number; airborne: boolean } =>
    [...rig.steps(trial)][ticks - 1].to;

  const faces = fc
    .tuple(
      fc.constantFrom("rise", "turn"),
      fc.constantFrom(1, -1),
      eitherSide,
      numberBetween(40, 55),
      fc.oneof(fc.constant(0), numberBetween(-0.8, 0.8)),
    )
    .map(([kind, way, share, speed, heading]) => {
      const ground = { edge: EDGE, [kind]: way * share * cliffGrade };
      return { ...rig.open({ speed, heading }, [{ ticks }], ground), isCliff: share > 1, isDrop: way < 0 };
    });

  const slants = fc
    .tuple(numberBetween(-1.2, 1.2), speeds, numberBetween(1.1, 50))
    .map(([heading, speed, share]) =>
      rig.open({ heading, speed }, [{ ticks }], { edge: EDGE, rise: share * cliffGrade }),
    );

  const apex = (hopSpeed * hopSpeed) / (2 * gravity);
  // The face stands under the top of the hop.
  const leaps = fc.tuple(numberBetween(5, 50), eitherSide).map(([speed, share]) => {
    const inputs = [{ ticks: 1, hop: true }, { ticks: rig.ticksIn(hopSpeed / gravity) + 2 }];
    const rise = share > 1 ? share * Math.max(apex, cliffGrade) : share * apex;
    return {
      ...rig.open({ speed }, inputs, { edge: (speed * hopSpeed) / gravity, rise }),
      clears: share < 1,
    };
  });

  return skipLaws(cliffGrade > 100 && "no ground is a cliff to it", [
    defineLaw("ground is a cliff just when it is steeper than cliffGrade over a metre", faces, (trial) => {
      const isStopped = trial.isCliff && !(trial.isDrop && crestLaunch > 0);
      mustBeWithin(
        ticks,
        "z",
        endOf(trial).z,
        isStopped ? { min: EDGE - 0.5, max: EDGE + 0.5 } : { min: EDGE + 1 },
      );
    }),

    defineLaw(
      "it slides along a cliff, at any speed, and is never in it",
      slants,
      (trial) => {
        const { heading = 0 } = trial.scenario.start ?? {};
        for (const { tick, from, to } of rig.steps(trial)) {
          mustBeWithin(tick, "z", to.z, { max: EDGE });
          mustBeNear(tick, "the height", to.y, 0);
          const way = to.speed * rig.dt;
          mustBeNear(
            tick,
            "the move along the cliff",
            to.x - from.x,
            way * sin(heading),
            0.02 * way * cos(heading) + 1e-6,
          );
        }
      },
      40,
    ),

    defineLaw(
      "a hop passes over a face that is under it, and not one that is above",
      leaps,
      (trial) => {
        const { tick, to } = [...rig.steps(trial)].at(-1) ?? { tick: 0, to: { z: 0 } };
        mustBe(tick, "whether it is past the face", to.z > (trial.ground?.edge ?? 0), trial.clears);
      },
      20,
    ),
  ]);
}
