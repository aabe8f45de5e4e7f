import fc from "fast-check";
import { hypot, resolveTune } from "hangtime/vehicles";
import { inputSequences, numberBetween } from "../arbitraries.ts";
import { mustEmit } from "../demands.ts";
import { assume, defineLaw, type Law, SLOW_RUNS } from "../law.ts";
import { mustBeNear, mustBeWithin } from "../measure.ts";
import { headings, planeOf } from "./arbitraries.ts";
import { mustBeDriven, thrustIn } from "./forces.ts";
import { eachMove, eachStance, speedAlong } from "./motion.ts";
import type { HoverRig } from "./subject.ts";

/** Ground that moves faster than this has been edited. Slower, it is a wave, and carries a bike (m/s). */
const FASTEST_HEAVE = 20;

/** What a host's own terrain promises: materials, holes and edits. */
export function terrainLaws(rig: HoverRig): Law[] {
  const { dt } = rig;
  const materials = fc.record(
    { grip: numberBetween(0, 1.5), drag: numberBetween(0, 2) },
    { requiredKeys: [] },
  );
  const slides = rig.trials(
    fc.tuple(
      materials,
      headings(),
      fc.constantFrom(1, 1, 8),
      inputSequences({ axes: ["throttle", "steer"], changes: 2 }),
      fc.boolean(),
    ),
    ([, heading, height, inputs, boost], { hoverHeight }) => ({
      start: { heading, speed: 20, height: height * hoverHeight, meter: 1 },
      inputs: inputs.map((held) => ({ ...held, boost })),
    }),
  );

  const holes = rig.trials(
    fc.tuple(headings(), numberBetween(3, 10), numberBetween(2, 10)),
    ([heading, speed]) => ({
      start: { heading, speed },
      inputs: [{ ticks: rig.ticksIn(2) }],
    }),
  );

  const edits = rig.trials(
    fc.tuple(numberBetween(1.02, 30), fc.constantFrom(1, -1), headings(), fc.constantFrom(0, 0.5)),
    ([, , heading]) => ({ start: { heading }, inputs: [{ ticks: 3 }] }),
  );

  return [
    defineLaw(
      "a material scales the grip and adds its drag, but not in the air",
      slides,
      ({ scenario, given: [material] }) => {
        const stats = resolveTune(scenario);
        const run = rig.create(scenario, { surface: { heightAt: () => 0, materialAt: () => material } });
        for (const step of eachMove(run, scenario)) {
          if (step.from.isFlying !== step.to.isFlying) return;
          const isBoosting = step.held.boost && step.from.meter > 0;
          const drag = (material.drag ?? 0) * (isBoosting ? 1 - stats.boostSkim : 1);
          const thrust = thrustIn(stats, step, isBoosting ? stats.boost : 1);
          mustBeDriven(stats, step, thrust, dt, step.from.isFlying ? {} : { ...material, drag });
        }
      },
      SLOW_RUNS,
    ),

    defineLaw(
      "a bike that sinks into a hole falls once, as it passes the rim",
      holes,
      ({ scenario, given: [way, , depths] }) => {
        const hole = { holeDepth: depths * resolveTune(scenario).hoverHeight };
        const isOver = (x: number, z: number): boolean => speedAlong({ vx: x, vz: z }, way) > 1;
        const surface = {
          heightAt: () => 3,
          materialAt: (x: number, z: number) => (isOver(x, z) ? hole : undefined),
        };
        const run = rig.create(scenario, { surface });
        let hasFallen = false;
        for (const { tick, to } of eachMove(run, scenario)) {
          const isIn: boolean = isOver(to.x, to.z) && to.y < 3;
          mustEmit(run, "fall", isIn && !hasFallen && { x: to.x, z: to.z });
          mustBeWithin(tick, "the height", to.y, { min: 3 - hole.holeDepth });
          hasFallen ||= isIn;
          if (speedAlong({ vx: to.x, vz: to.z }, way) > 2)
            mustBeNear(
              tick,
              "the ground under the bow",
              run.stores.HoverProbes[0].surface[run.player],
              3 - hole.holeDepth,
            );
        }
        assume(hasFallen, "the bike never sank below the rim");
      },
      SLOW_RUNS,
    ),

    defineLaw(
      "ground that is raised or dug under a bike gives it no speed",
      edits,
      ({ scenario, given: [size, way, , share] }) => {
        const { gravity, hoverHeight, hoverSpring, probeReach, steepGrade } = resolveTune(scenario);
        const grade = share * Math.min(steepGrade, 0.5);
        const plane = planeOf(1, grade);
        let level = 0;
        const run = rig.create(scenario, { surface: (x, z) => level + plane(x, z) });
        // On a slope it slides a little meanwhile.
        const sliding = 1e-9 + 3 * gravity * grade * dt;
        for (const { tick, to } of eachStance(run, scenario)) {
          if (tick === 1) level = way * size * FASTEST_HEAVE * dt;
          if (tick === 2)
            mustBeNear(tick, "the height", to.y, hoverHeight + Math.max(0, level), 1e-6 + sliding * dt);
          mustBeWithin(tick, "the upward speed", to.vy, { min: -gravity * tick * dt, max: sliding });
          mustBeWithin(tick, "the speed", hypot(to.vx, to.vz), { max: sliding });
          // A damper that felt the ground sink would let go.
          if (tick === 3 && grade === 0 && level < 0 && -level < (probeReach - 1) * hoverHeight)
            mustBeWithin(tick, "the bow's push", to.probes[0].lift, { min: gravity + hoverSpring * level });
        }
      },
      SLOW_RUNS,
    ),
  ];
}
