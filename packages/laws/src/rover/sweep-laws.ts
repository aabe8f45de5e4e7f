// The reference here tries every object against every step, and shares no geometry with the physics.
import fc from "fast-check";
import type { RoverRun } from "hangtime/modes";
import { clamp, hypot } from "hangtime/vehicles";
import { anyMagnitude, numberBetween } from "../arbitraries.ts";
import { mustBe } from "../demands.ts";
import { Breach, defineLaw, type Law } from "../law.ts";
import { roverInputs, roverRoutes } from "./arbitraries.ts";
import { countOf, isHeldBack, type ObservedTick, type RoverRig, type RoverTrial } from "./subject.ts";

/** A graze this close may go either way (m). */
const GRAZE = 1e-5;

export function sweepLaws(rig: RoverRig): Law[] {
  // With no boulder or rim to bend it, each step is the straight line between two poses.
  const openGround = fc
    .tuple(
      roverRoutes({ reach: 300, cans: 30, craters: 10, boulders: 0 }),
      numberBetween(-0.05, 0.05),
      anyMagnitude(1, 1e6),
      roverInputs(4, 40),
    )
    .map(([course, heading, speed, inputs]) => ({
      scenario: rig.scenario(
        { course: { ...course, halfWidth: undefined }, start: { heading, speed } },
        inputs,
      ),
    }));

  return [
    defineLaw("every can in reach of a step is taken, once, and no other", openGround, (trial) => {
      const { cans = [] } = trial.scenario.course;
      const taken = new Set<number>();
      for (const step of straightSteps(rig, trial)) {
        for (const id of cansTaken(step.run)) {
          if (!cans[id]) throw new Breach(step.tick, `there is no can ${id}.`);
          if (taken.has(id)) throw new Breach(step.tick, `can ${id} was taken twice.`);
          const distance = distanceFromStep(step, cans[id]);
          if (!(distance <= rig.stats.pickupRadius + GRAZE))
            throw new Breach(step.tick, `can ${id} was taken from ${distance} m away.`);
          taken.add(id);
        }
        for (const event of step.run.events) {
          if (event.type === "can")
            mustBe(
              step.tick,
              "the can's place",
              [event.entity, event.x, event.z],
              [step.run.player, ...cans[event.id]],
            );
        }
        const missed = cans.findIndex(
          (can, id) => !taken.has(id) && distanceFromStep(step, can) < rig.stats.pickupRadius - GRAZE,
        );
        if (missed >= 0) throw new Breach(step.tick, `can ${missed} was in reach, and was missed.`);
      }
    }),

    defineLaw("the cans of one step are taken in the order met", openGround, (trial) => {
      const { cans = [] } = trial.scenario.course;
      for (const step of straightSteps(rig, trial)) {
        const ids = cansTaken(step.run);
        const met = ids.map((id) => distanceBeforeReach(step, cans[id], rig.stats.pickupRadius + GRAZE));
        const late = met.findIndex((distance, i) => distance < met[i - 1] - 0.02);
        if (late >= 0) throw new Breach(step.tick, `can ${ids[late]} was met before can ${ids[late - 1]}.`);
      }
    }),

    defineLaw("every crater entered on the ground stalls the rover there, once", openGround, (trial) => {
      const waiting = new Set(trial.scenario.course.craters);
      for (const step of straightSteps(rig, trial)) {
        const { run, tick, from, to } = step;
        const depthOf = ([x, z, radius]: readonly number[], at = to): number =>
          radius - hypot(x - at.x, z - at.z);
        const moved = from.x !== to.x || from.z !== to.z;
        const drove = moved && !from.airborne && countOf(run, "hop") + countOf(run, "launch") === 0;
        for (const crater of drove ? waiting : []) {
          if (distanceFromStep(step, crater) < crater[2] - GRAZE)
            throw new Breach(tick, `the rover drove into the crater [${crater.join(", ")}] and on.`);
        }
        const under = to.airborne ? [] : [...waiting].filter((crater) => depthOf(crater) > -GRAZE);
        const stalls = countOf(run, "stall");
        if (stalls > Math.min(1, under.length)) throw new Breach(tick, "the rover stalled in no new crater.");
        // Which of several it was does not matter: the rest must stall it before it moves on.
        if (stalls === 1) waiting.delete(under[0]);
        else if (
          countOf(run, "land") + countOf(run, "crash") > 0 &&
          under.some((crater) => depthOf(crater) > GRAZE)
        )
          throw new Breach(tick, "the rover landed in a crater and did not stall.");
      }
    }),
  ];
}

/** Up to the first that a cliff bends. */
function* straightSteps(rig: RoverRig, trial: RoverTrial): Generator<ObservedTick> {
  for (const step of rig.steps(trial)) {
    if (isHeldBack(step.run)) return;
    yield step;
  }
}

function cansTaken({ events }: RoverRun): number[] {
  return events.flatMap((event) => (event.type === "can" ? [event.id] : []));
}

/** From a point to the nearest place on the first `most` of a step. */
function distanceFromStep({ from, to }: ObservedTick, [x, z]: readonly number[], most = 1): number {
  const [dx, dz] = [to.x - from.x, to.z - from.z];
  const share = clamp(((x - from.x) * dx + (z - from.z) * dz) / (dx * dx + dz * dz) || 0, 0, most);
  return hypot(from.x + share * dx - x, from.z + share * dz - z);
}

/** How far a step goes before a point is within reach, by bisection. */
function distanceBeforeReach(step: ObservedTick, point: readonly number[], reach: number): number {
  let [early, late] = [0, 1];
  for (let i = 0; i < 40; i++) {
    const middle = (early + late) / 2;
    if (distanceFromStep(step, point, middle) <= reach) late = middle;
    else early = middle;
  }
  return late * hypot(step.to.x - step.from.x, step.to.z - step.from.z);
}
