import fc from "fast-check";
import { clamp, forecastHop, hypot } from "hangtime/vehicles";
import { numberBetween } from "../arbitraries.ts";
import { mustBe, mustEmit } from "../demands.ts";
import { assume, Breach, defineLaw, type Law, skipLaw } from "../law.ts";
import { mustBeNear } from "../measure.ts";
import { eitherSide, headings } from "./arbitraries.ts";
import { BRINK } from "./grounds.ts";
import { gentleGrades } from "./slope-laws.ts";
import { AMPLE_FUEL, countOf, isHeldBack, type RoverRig } from "./subject.ts";

export const HOP = { ticks: 1, hop: true };

export function hopLaws(rig: RoverRig): Law[] {
  return [leapLaw(rig), liftLaw(rig), lateHopLaw(rig), forecastLaw(rig)];
}

function leapLaw(rig: RoverRig): Law {
  const { hopSpeed, gravity, bodyRadius } = rig.stats;
  const airTime = (2 * hopSpeed) / gravity;

  // One boulder and one crater, each anywhere under the arc and up to as big as will fit there.
  const share = numberBetween(0.01, 0.99);
  const leaps = fc.tuple(numberBetween(5, 500), share, share, share, share).map(([room, ...shares]) => {
    const [boulder, crater] = [0, 2].map((i) => {
      const radius = room * shares[i + 1] * Math.min(shares[i], 1 - shares[i]);
      return [3, 7 + bodyRadius + room * shares[i], radius];
    });
    const course = { mode: "rover" as const, boulders: [boulder], craters: [crater] };
    const start = { x: 3, z: 7, speed: (room + 2 * bodyRadius) / airTime, fuel: AMPLE_FUEL };
    return { scenario: rig.scenario({ course, start }, [HOP, { ticks: rig.ticksIn(airTime) }]) };
  });

  return defineLaw(
    "a hop clears boulders and craters, on the parabola of its stats",
    leaps,
    (trial) => {
      const { x = 0, z = 0, speed = 0 } = trial.scenario.start ?? {};
      for (const { run, tick, to } of rig.steps(trial)) {
        const seconds = tick * rig.dt;
        mustBeNear(tick, "z", to.z, z + speed * seconds);
        mustBeNear(tick, "the height", to.y, Math.max(0, (hopSpeed - 0.5 * gravity * seconds) * seconds));
        mustBeNear(tick, "the time in the air", to.seconds, seconds);
        mustEmit(run, "hop", tick === 1 && { x, z });
        mustEmit(run, "land", !to.airborne && { x, z: to.z, crater: false });
        if (!to.airborne) return mustBeNear(tick, "the speed upward", to.vy, 0);
      }
      throw new Breach(rig.ticksIn(airTime), "the rover did not land.");
    },
    20,
  );
}

/** The pitch is felt half a metre ahead, and the ground turns up a quarter of a metre ahead. */
function liftLaw(rig: RoverRig): Law {
  const { hopSpeed, hopSlack, gravity, cliffGrade } = rig.stats;
  const kerbs = fc
    .tuple(
      gentleGrades(rig),
      numberBetween(4, 12),
      fc.oneof(
        eitherSide.map((share) => share * Math.min(hopSlack, 2)),
        numberBetween(0, 0.3),
      ),
    )
    .map(([grade, times, error]) =>
      rig.open({ speed: times * hopSpeed }, [HOP], { grade, edge: 0.25, turn: (2 * error) / times }),
    );

  return defineLaw(
    "a hop keeps the climb that its pitch shows, unless that is out by more than hopSlack",
    kerbs,
    (trial) => {
      const { grade = 0, turn = 0 } = trial.ground ?? {};
      for (const { tick, to } of rig.steps(trial)) {
        const felt = clamp(to.speed * (grade + turn / 2), -3 * hopSpeed, 3 * hopSpeed);
        const excess = Math.abs(felt - to.speed * grade) / hopSpeed - hopSlack;
        assume(
          to.airborne && grade + turn / 2 < cliffGrade && Math.abs(excess) > 0.005,
          "no hop left a kerb",
        );
        const climb = excess > 0 ? to.speed * grade : felt;
        mustBeNear(tick, "the take-off speed", to.vy + gravity * rig.dt, hopSpeed + climb, 0.003 * hopSpeed);
      }
    },
  );
}

function lateHopLaw(rig: RoverRig): Law {
  const { crestLaunch, hopWindow, hopSpeed, gravity } = rig.stats;
  const presses = numberBetween(0, 1.3).map((share) =>
    rig.open(
      { speed: 10 },
      [{ ticks: 1 + rig.ticksIn(share * Math.min(hopWindow, 2)) }, HOP, { ticks: 1 }, HOP],
      BRINK,
    ),
  );

  const law = defineLaw("a press within hopWindow of a launch adds one hop to it", presses, (trial) => {
    let hasHopped = false;
    for (const { run, tick, held, from, to } of rig.steps(trial)) {
      if (Math.abs(from.seconds - hopWindow) < 1e-9 && held.hop) return;
      const isDue: boolean = held.hop && !hasHopped && from.seconds < hopWindow;
      mustBe(tick, "the number of hops", countOf(run, "hop"), isDue ? 1 : 0);
      if (isDue) mustBeNear(tick, "the gain upward", to.vy - from.vy + gravity * rig.dt, hopSpeed);
      hasHopped ||= isDue;
    }
  });
  return skipLaw(law, crestLaunch === 0 && "with no crestLaunch, no crest launches it");
}

function forecastLaw(rig: RoverRig): Law {
  const { hopSpeed, gravity, cliffGrade } = rig.stats;
  const hops = fc
    .tuple(
      headings,
      numberBetween(-25, 25),
      numberBetween(0, 0.1),
      numberBetween(10, 100),
      fc.constantFrom({}, { halfWidth: 1e4 }),
    )
    .map(([heading, speed, share, wavelength, rim]) => {
      const relief = { height: share * wavelength * Math.min(1, cliffGrade), wavelength };
      const inputs = [HOP, { ticks: rig.ticksIn((12 * hopSpeed) / gravity) }];
      const start = { heading, speed, z: wavelength * share * 7, fuel: AMPLE_FUEL };
      return { scenario: rig.scenario({ course: { mode: "rover", relief, ...rim }, start }, inputs) };
    });

  return defineLaw(
    "it lands where and when the forecast says, to within a step",
    hops,
    (trial) => {
      let forecast: ReturnType<typeof forecastHop> | undefined;
      for (const { run, tick, from, to } of rig.steps(trial)) {
        assume(!isHeldBack(run), "every hop met a cliff");
        forecast ??= forecastHop(run.site, run.player);
        if (to.airborne) continue;
        assume(tick > 1, "every hop was over at once");
        const step = Math.abs(from.speed) * rig.dt;
        mustBeNear(tick, "the forecast time", forecast.seconds, (tick - 1.5) * rig.dt, 0.5 * rig.dt + 0.005);
        mustBeNear(
          tick,
          "the distance from the forecast",
          hypot(forecast.x - to.x, forecast.z - to.z),
          0,
          1.5 * step + 1e-6,
        );
        for (const part of ["y", "pitch", "roll"] as const)
          mustBeNear(
            tick,
            `the forecast ${part}`,
            forecast[part],
            to[part],
            0.002 + (part === "y" ? 0.6 : 0.4) * step,
          );
        return;
      }
    },
    20,
  );
}
