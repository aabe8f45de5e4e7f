// What a host's terrain adds: materials, holes and edits.
import fc from "fast-check";
import { wrapAngle } from "hangtime/vehicles";
import { numberBetween } from "../arbitraries.ts";
import { mustBe, mustEmit, mustFollow } from "../demands.ts";
import { assume, defineLaw, type Law } from "../law.ts";
import { mustBeNear } from "../measure.ts";
import { pushes } from "./arbitraries.ts";
import { askedFor } from "./drive-laws.ts";
import { HOP } from "./hop-laws.ts";
import type { RoverRig } from "./subject.ts";

export function terrainLaws(rig: RoverRig): Law[] {
  return [gripLaw(rig), softGroundLaw(rig), holeLaw(rig), editLaw(rig)];
}

function gripLaw(rig: RoverRig): Law {
  const drives = fc
    .tuple(numberBetween(0, 1), numberBetween(-20, 20), pushes, pushes, fc.boolean())
    .map(([grip, speed, throttle, steer, hop]) =>
      rig.open(
        { speed },
        [
          { ticks: 1, throttle, steer },
          { ticks: 1, hop },
          { ticks: 1, steer },
        ],
        { material: { grip } },
      ),
    );

  return defineLaw(
    "a material's grip scales what the wheels can do, and nothing in the air",
    drives,
    (trial) => {
      const { grip = 1 } = trial.ground?.material ?? {};
      const plain = [...rig.steps({ scenario: trial.scenario })];
      for (const { tick, from, to } of rig.steps(trial)) {
        const twin = plain[tick - 1];
        if (tick > 1 && !(from.airborne && twin.from.airborne)) continue;
        const turn = (twin.to.heading - twin.from.heading) * (from.airborne ? 1 : grip);
        mustBeNear(tick, "the turn", wrapAngle(to.heading - from.heading), turn, 1e-9);
        // A change that stops at the speed asked for says nothing of the rate.
        const isSettled = twin.to.speed === 0 || twin.to.speed === askedFor(rig, twin.held.throttle);
        if (tick === 1 && !isSettled)
          mustBeNear(tick, "the change of speed", to.speed - from.speed, (twin.to.speed - from.speed) * grip);
      }
    },
  );
}

function softGroundLaw(rig: RoverRig): Law {
  const coasts = fc
    .tuple(numberBetween(0, 5), numberBetween(-40, 40), fc.boolean())
    .map(([drag, speed, hop]) =>
      rig.open({ speed }, [hop ? HOP : { ticks: 1 }, { ticks: 2 }], { material: { drag, grip: 0 } }),
    );

  return defineLaw(
    "a material's drag takes its share of the speed, on the ground only",
    coasts,
    (trial) => {
      const { drag = 0 } = trial.ground?.material ?? {};
      for (const { tick, from, to } of rig.steps(trial)) {
        if (from.airborne && !to.airborne) return;
        mustFollow(tick, "the speed", [from.speed, to.speed], { rate: to.airborne ? 0 : drag, dt: rig.dt });
      }
    },
    50,
  );
}

function holeLaw(rig: RoverRig): Law {
  const { gravity } = rig.stats;
  const holes = fc
    .tuple(numberBetween(0.5, 5), numberBetween(5, 40), numberBetween(0.01, 1))
    .map(([holeDepth, speed, edge]) => {
      const ticks = rig.ticksIn(0.5 + Math.sqrt((2 * holeDepth) / gravity));
      return rig.open({ x: 3, speed }, [{ ticks }], { edge, material: { holeDepth } });
    });

  return defineLaw(
    "it rolls into a hole, falls freely to the bottom, and reports that once",
    holes,
    (trial) => {
      const { edge = 0, material: { holeDepth = 0 } = {} } = trial.ground ?? {};
      let [left, hasFallen] = [Infinity, false];
      for (const { run, tick, to } of rig.steps(trial)) {
        if (left === Infinity && to.z > edge) left = tick;
        const seconds = Math.max(0, tick + 1 - left) * rig.dt;
        mustBeNear(tick, "the height", to.y, -Math.min(holeDepth, (gravity * seconds * seconds) / 2));
        const falls = run.events.some(({ type }) => type === "fall");
        mustEmit(run, "fall", falls && !hasFallen && to.y < 0 && { x: to.x, z: to.z });
        hasFallen ||= falls;
        if (to.y === -holeDepth) return mustBe(tick, "whether it reported the fall", hasFallen, true);
      }
      assume(false, "it never reached a hole's floor");
    },
    15,
  );
}

function editLaw(rig: RoverRig): Law {
  const { gravity } = rig.stats;
  const edits = fc
    .tuple(fc.oneof(numberBetween(0.01, 50), numberBetween(-50, -1)), numberBetween(0, 30), fc.boolean())
    .map(([rise, speed, hop]) => ({ ...rig.open({ speed }, [{ ticks: 1, hop }, { ticks: 2 }]), rise }));

  return defineLaw(
    "ground that is raised lifts it, ground that is dug drops it, and neither gives it speed",
    edits,
    (trial) => {
      let level = 0;
      const plain = [...rig.steps(trial)];
      for (const { tick, to } of rig.steps(trial, rig.create(trial.scenario, { terrain: () => level }))) {
        const twin = plain[tick - 1].to;
        const fallen = (tick - 1) * rig.dt;
        if (tick > 1 && level > 0 && !twin.airborne) mustBeNear(tick, "the height", to.y, level);
        if (tick > 1 && level < 0)
          mustBeNear(tick, "the height", to.y, twin.airborne ? twin.y : (-gravity * fallen * fallen) / 2);
        mustBe(tick, "whether it is under the ground", to.y < level, false);
        mustBe(
          tick,
          "whether it gained speed",
          to.speed > (trial.scenario.start?.speed ?? 0) + 1e-9 || to.vy > Math.max(0, twin.vy) + 1e-9,
          false,
        );
        level = trial.rise;
      }
    },
  );
}
