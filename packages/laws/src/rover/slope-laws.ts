import fc from "fast-check";
import { atan, cos, hypot, sin } from "hangtime/vehicles";
import { inputSequences, numberBetween } from "../arbitraries.ts";
import { mustBe, mustEmit } from "../demands.ts";
import { assume, defineLaw, type Law, skipLaw } from "../law.ts";
import { mustBeNear } from "../measure.ts";
import { eitherSide, headings } from "./arbitraries.ts";
import { heightsOf } from "./grounds.ts";
import { isHeldBack, type RoverRig } from "./subject.ts";

/** Of a plane that is no cliff, whichever way it is crossed. */
export function gentleGrades({ stats }: RoverRig): fc.Arbitrary<number> {
  return numberBetween(-1, 1).map((share) => share * Math.min(0.7, stats.cliffGrade / 2));
}

export function slopeLaws(rig: RoverRig): Law[] {
  return [standingLaw(rig), gradeLaw(rig), hillStartLaw(rig), dipLaw(rig), crestLaw(rig), groundedLaw(rig)];
}

function standingLaw(rig: RoverRig): Law {
  const planes = fc
    .tuple(headings, gentleGrades(rig), gentleGrades(rig), numberBetween(-20, 20))
    .map(([heading, gradeX, grade, speed]) =>
      rig.open({ heading, speed }, [{ ticks: 3, steer: 1 }], { gradeX, grade }),
    );

  return defineLaw("it stands on the ground, and tilts as the ground does", planes, (trial) => {
    const { gradeX = 0, grade = 0 } = trial.ground ?? {};
    for (const { tick, to } of rig.steps(trial)) {
      const [sine, cosine] = [sin(to.heading), cos(to.heading)];
      mustBeNear(tick, "the height", to.y, gradeX * to.x + grade * to.z);
      mustBeNear(tick, "the pitch", to.pitch, atan(gradeX * sine + grade * cosine), 2e-4);
      mustBeNear(tick, "the roll", to.roll, atan(grade * sine - gradeX * cosine), 2e-4);
    }
  });
}

function gradeLaw(rig: RoverRig): Law {
  const { slopePull, gravity, drag } = rig.stats;
  const coasts = fc
    .tuple(headings, gentleGrades(rig), gentleGrades(rig), fc.constantFrom(20, -20))
    .map(([heading, gradeX, grade, speed]) =>
      rig.open({ heading, speed }, [{ ticks: 10 }], { gradeX, grade }),
    );

  return defineLaw("on a straight grade, its share of gravity acts along the slope", coasts, (trial) => {
    const { gradeX = 0, grade = 0 } = trial.ground ?? {};
    for (const { tick, from, to } of rig.steps(trial)) {
      if (tick === 1) continue;
      assume(to.speed * from.speed > 0, "it stops too soon to coast");
      const along = gradeX * sin(to.heading) + grade * cos(to.heading);
      const expected = (-slopePull * gravity * along) / (1 + along * along) - Math.sign(to.speed) * drag;
      mustBeNear(tick, "the acceleration", (to.speed - from.speed) / rig.dt, expected, 1e-4 + 1e-6 * gravity);
    }
  });
}

function hillStartLaw(rig: RoverRig): Law {
  const { slopePull, gravity, accel, drag } = rig.stats;
  const starts = fc
    .tuple(gentleGrades(rig), fc.constantFrom(1, -1, 0))
    .map(([grade, throttle]) => rig.open({}, [{ ticks: 6, throttle }], { grade }));

  return defineLaw(
    "from rest it drives up a hill that its motor can climb, and rolls down one that drag cannot hold",
    starts,
    (trial) => {
      const { grade = 0 } = trial.ground ?? {};
      const pull = (-slopePull * gravity * grade) / (1 + grade * grade);
      const { tick, held, to } = [...rig.steps(trial)][5];
      const motor = held.throttle > 0 ? rig.stats.topSpeed : rig.stats.reverseSpeed;
      if (held.throttle === 0)
        mustBe(tick, "the way it rolls", Math.sign(to.z), Math.abs(pull) > drag ? Math.sign(pull) : 0);
      else if (accel > Math.abs(pull) && motor > 0)
        mustBe(tick, "the way it drives", Math.sign(to.z), held.throttle);
    },
  );
}

function dipLaw(rig: RoverRig): Law {
  const { slopePull, gravity, drag, cliffGrade } = rig.stats;
  const steepest = Math.min(0.8, cliffGrade / 2);
  const dips = fc
    .tuple(numberBetween(15, 40), numberBetween(0.2, 1), fc.constantFrom(1, -1))
    .map(([speed, share, way]) => {
      const bend = (-share * steepest) / (0.6 * speed);
      return rig.open({ z: -0.3 * way * speed, speed: way * speed }, [{ ticks: rig.ticksIn(0.8) }], { bend });
    });

  const law = defineLaw(
    "coasting through a dip keeps its energy, but for drag",
    dips,
    (trial) => {
      const { bend = 0 } = trial.ground ?? {};
      let [first, lost] = [0, 0];
      for (const { run, tick, from, to } of rig.steps(trial)) {
        assume(!isHeldBack(run) && to.speed * from.speed > 0, "it never got through the dip");
        // A step's speed is the one that it set out with.
        const squaredStretch = 1 + bend * from.z * (bend * from.z);
        const energy = (to.speed * to.speed * squaredStretch) / 2 + slopePull * gravity * from.y;
        if (tick === 1) first = energy;
        else lost += drag * Math.abs(to.z - from.z) * squaredStretch;
        mustBeNear(
          tick,
          "the energy, with what drag took",
          energy + lost,
          first,
          (0.2 * first + 2 * lost) * rig.dt,
        );
      }
    },
    30,
  );
  return skipLaw(law, slopePull === 0 && "with no slopePull it has no momentum along the ground");
}

function crestLaw(rig: RoverRig): Law {
  const { crestLaunch, slopePull, gravity } = rig.stats;
  const crests = fc
    .tuple(numberBetween(15, 100), fc.constantFrom(1, -1), gentleGrades(rig), eitherSide, numberBetween(1, 9))
    .map(([level, way, grade, share, place]) => {
      const bend = (share * gravity) / ((crestLaunch || 1) * level * level);
      const speed = way * level * (slopePull > 0 ? hypot(1, grade) : 1);
      const start = { x: place, z: place, speed };
      return { ...rig.open(start, [{ ticks: 1 }], { grade: grade + bend * place, bend }), grade, share };
    });

  const law = defineLaw(
    "a crest launches it, along the slope, just when speed² × curvature beats gravity",
    crests,
    (trial) => {
      for (const { run, tick, from, to } of rig.steps(trial)) {
        mustEmit(run, "launch", trial.share > 1 && { x: from.x, z: from.z });
        mustBe(tick, "whether it is flying", to.airborne, trial.share > 1);
        if (to.airborne)
          mustBeNear(tick, "the climb", to.vy + gravity * rig.dt, to.speed * trial.grade, 0.01);
      }
    },
  );
  return skipLaw(law, crestLaunch === 0 && "with no crestLaunch, no crest launches it");
}

function groundedLaw(rig: RoverRig): Law {
  const mostBend = rig.stats.crestLaunch === 0 ? 0.05 : 0;
  const drives = fc
    .tuple(
      fc.record({
        gradeX: gentleGrades(rig),
        grade: gentleGrades(rig),
        bend: fc.oneof(fc.constant(0), numberBetween(-0.05, mostBend)),
      }),
      fc.record({ heading: headings, speed: numberBetween(-100, 100) }),
      inputSequences({ axes: ["throttle", "steer"], changes: 4, ticks: 20 }),
    )
    .map(([ground, start, inputs]) => rig.open(start, inputs, ground));

  return defineLaw(
    "flat ground, grades and dips never launch it, and with no crestLaunch nothing does",
    drives,
    (trial) => {
      const heightAt = heightsOf(trial.ground ?? {});
      for (const { run, tick, to } of rig.steps(trial)) {
        mustEmit(run, "launch", false);
        mustBe(tick, "whether it is flying", to.airborne, false);
        mustBeNear(tick, "the height", to.y, heightAt(to.x, to.z));
        // On a cliff's face it has nothing to stand on.
        if (isHeldBack(run)) return;
      }
    },
  );
}
