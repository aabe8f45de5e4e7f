// What a force, an impulse or another rover does to a rover's momentum.
import fc from "fast-check";
import type { RoverRun } from "hangtime/modes";
import { applyForce, applyImpulse, cos, hypot, sin } from "hangtime/vehicles";
import { numberBetween } from "../arbitraries.ts";
import { mustBe, mustEmit } from "../demands.ts";
import { assume, defineLaw, type Law, skipLaw } from "../law.ts";
import { mustBeNear, mustBeWithin } from "../measure.ts";
import { eachTick } from "../observe.ts";
import { eitherSide, headings } from "./arbitraries.ts";
import { HOP } from "./hop-laws.ts";
import { gentleGrades } from "./slope-laws.ts";
import type { RoverRig } from "./subject.ts";

/** The share of the closing speed that comes back between two rovers. */
const BOUNCE = 0.4;

export function pushLaws(rig: RoverRig): Law[] {
  return [impulseLaw(rig), liftOffLaw(rig), skidLaw(rig), rimSkidLaw(rig), pairLaw(rig)];
}

function velocityOf({ stores: { Transform, Rover } }: RoverRun, rover: number): [x: number, z: number] {
  const [sine, cosine] = [sin(Transform.heading[rover]), cos(Transform.heading[rover])];
  return [
    Rover.speed[rover] * sine + Rover.skid[rover] * cosine,
    Rover.speed[rover] * cosine - Rover.skid[rover] * sine,
  ];
}

function impulseLaw(rig: RoverRig): Law {
  const { mass, gravity } = rig.stats;
  const part = numberBetween(-10, 10);
  const kicks = fc
    .tuple(headings, part, gentleGrades(rig), gentleGrades(rig), fc.tuple(part, part, part))
    .map(([heading, speed, gradeX, grade, kick]) => ({
      ...rig.open({ heading, speed }, [], { gradeX, grade }),
      kick,
    }));

  return defineLaw(
    "an impulse changes its velocity by its mass, and the ground bears what is into it",
    kicks,
    (trial) => {
      const { gradeX = 0, grade = 0 } = trial.ground ?? {};
      const [x, y, z] = trial.kick;
      const away = y - x * gradeX - z * grade;
      assume(Math.abs(away - 0.05 * gravity) > 0.01, "no kick was clearly a launch or clearly none");
      const run = rig.start(trial);
      const [vx, vz] = velocityOf(run, run.player);
      applyImpulse(run.site, run.player, { x: x * mass, y: y * mass, z: z * mass });
      const launches = away > 0.05 * gravity;
      const borne = launches ? 0 : away / (1 + gradeX * gradeX + grade * grade);
      const [toX, toZ] = velocityOf(run, run.player);
      mustBeNear(
        0,
        "the unexplained change of velocity",
        hypot(toX - vx - x - borne * gradeX, toZ - vz - z - borne * grade),
        0,
        0.01,
      );
      mustBe(0, "whether it is flying", run.stores.Airborne.on[run.player] === 1, launches);
      if (launches)
        mustBeNear(
          0,
          "the speed upward",
          run.stores.Rover.vy[run.player],
          y + vx * gradeX + vz * grade,
          0.01,
        );
    },
  );
}

function liftOffLaw(rig: RoverRig): Law {
  const { mass, gravity } = rig.stats;
  const lifts = eitherSide.map((share) => ({ ...rig.open({ x: 3, z: 7 }, [{ ticks: 1 }]), share }));

  return defineLaw(
    "a force lifts it just when it is more than its weight",
    lifts,
    (trial) => {
      const run = rig.start(trial);
      applyForce(run.site, run.player, { y: trial.share * mass * gravity }, rig.dt);
      mustEmit(run, "launch", trial.share > 1 && { x: 3, z: 7 });
      for (const { tick, to } of rig.steps(trial, run))
        mustBeNear(tick, "the speed upward", to.vy, Math.max(0, trial.share - 1) * gravity * rig.dt);
    },
    30,
  );
}

function skidLaw(rig: RoverRig): Law {
  const { mass, brake } = rig.stats;
  const shoves = fc
    .tuple(headings, numberBetween(-20, 20), numberBetween(-5, 5), fc.boolean())
    .map(([heading, speed, skid, hop]) => ({
      ...rig.open({ heading, speed }, [{ ticks: 1, hop }, { ticks: 20 }]),
      skid,
    }));

  return defineLaw(
    "a shove from the side skids it, and on the ground the brake's rate ends that",
    shoves,
    (trial) => {
      const { heading = 0 } = trial.scenario.start ?? {};
      const [rightX, rightZ] = [cos(heading), -sin(heading)];
      const run = rig.start(trial);
      applyImpulse(run.site, run.player, { x: trial.skid * mass * rightX, z: trial.skid * mass * rightZ });
      for (const { tick, from, to } of rig.steps(trial, run)) {
        if (from.airborne && !to.airborne) return;
        const left = Math.max(0, Math.abs(trial.skid) - (to.airborne ? 0 : brake * tick * rig.dt));
        const [dx, dz] = [(to.x - from.x) / rig.dt, (to.z - from.z) / rig.dt];
        mustBeNear(tick, "the skid", dx * rightX + dz * rightZ, Math.sign(trial.skid) * left);
        mustBeNear(tick, "the speed ahead", dz * rightX - dx * rightZ, to.speed);
      }
    },
    30,
  );
}

function rimSkidLaw(rig: RoverRig): Law {
  const { mass, bodyRadius, hopCost } = rig.stats;
  const shoves = fc.tuple(numberBetween(-1.2, 1.2), fc.constantFrom(5, -5)).map(([heading, skid]) => {
    const setup = {
      course: { mode: "rover" as const, halfWidth: bodyRadius + 5 },
      start: { x: skid, heading, fuel: hopCost },
    };
    return { scenario: rig.scenario(setup, [HOP]), skid };
  });

  return defineLaw(
    "a skid into the rim keeps only the part that is along it",
    shoves,
    (trial) => {
      const { heading = 0 } = trial.scenario.start ?? {};
      const run = rig.start(trial);
      applyImpulse(run.site, run.player, {
        x: trial.skid * mass * cos(heading),
        z: -trial.skid * mass * sin(heading),
      });
      for (const { tick } of rig.steps(trial, run))
        mustBeNear(
          tick,
          "the skid",
          run.stores.Rover.skid[run.player],
          trial.skid * sin(heading) * sin(heading),
        );
    },
    20,
  );
}

function pairLaw(rig: RoverRig): Law {
  const { bodyRadius } = rig.stats;
  const meetings = fc
    .tuple(
      fc.constantFrom(0, 1),
      numberBetween(-1, 1),
      numberBetween(20, 60),
      headings,
      numberBetween(-5, 5),
      numberBetween(0.2, 5),
    )
    .map(([bumps, angle, speed, heading, theirs, weight]) => {
      const apart = 2 * bodyRadius + 0.001;
      const scenario = rig.scenario({ course: { mode: "rover" }, start: { speed }, stats: { bumps } }, [
        { ticks: 1 },
      ]);
      return {
        scenario,
        other: { x: apart * sin(angle), z: apart * cos(angle), heading, speed: theirs },
        weight,
      };
    });

  const law = defineLaw(
    "rovers that bump keep their momentum and part, and others pass through",
    meetings,
    (trial) => {
      const [run, apart] = [0, 1e5].map((away) => {
        const made = rig.create(trial.scenario, { others: [{ ...trial.other, x: trial.other.x + away }] });
        made.stores.RoverStats.mass[made.field[1]] *= trial.weight;
        for (const _ of eachTick(made, trial.scenario.inputs));
        return made;
      });
      const [one, other] = run.field;
      const bump = mustEmit(
        run,
        "bump",
        (trial.scenario.stats?.bumps ?? 0) > 0 && { what: "vehicle", other },
      );
      const [nx, nz] = bump ? [bump.normalX, bump.normalZ] : [0, 0];
      const [mine, theirs] = apart.field.map((rover) => velocityOf(apart, rover));
      const closing = (theirs[0] - mine[0]) * nx + (theirs[1] - mine[1]) * nz;
      const impulse = ((1 + BOUNCE) * closing * trial.weight) / (1 + trial.weight);
      for (const [rover, [vx, vz], gain] of [
        [one, mine, impulse],
        [other, theirs, -impulse / trial.weight],
      ] as const) {
        const [toX, toZ] = velocityOf(run, rover);
        mustBeNear(
          1,
          "the unexplained change of velocity",
          hypot(toX - vx - gain * nx, toZ - vz - gain * nz),
          0,
        );
      }
      if (!bump) return;
      mustEmit(
        run,
        "bump",
        { what: "vehicle", other: one, normalX: -nx, normalZ: -nz, speed: closing },
        other,
      );
      const { x, z } = run.stores.Transform;
      mustBeWithin(
        1,
        "the gap between the hulls",
        hypot(x[one] - x[other], z[one] - z[other]) - 2 * bodyRadius,
        { min: -1e-6, max: 60 * rig.dt },
      );
      mustBeNear(
        1,
        "the normal's angle from the line between them",
        hypot(nx + trial.other.x / (2 * bodyRadius), nz + trial.other.z / (2 * bodyRadius)),
        0,
        0.02,
      );
    },
  );
  return skipLaw(law, bodyRadius < 0.1 && "its hull is too small to meet another");
}
