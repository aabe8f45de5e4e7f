import fc from "fast-check";
import { cos, type Ground, type GroundPoint, hypot, sin } from "hangtime/vehicles";
import { anyMagnitude, numberBetween } from "../arbitraries.ts";
import { assume, Breach, defineLaw, type Law } from "../law.ts";
import { eachTick } from "../observe.ts";
import { LIP, takeOff, takeOffSpeed } from "./jump.ts";
import type { BmxRig } from "./subject.ts";

const LIGHT_GRAVITY = 100;

/** Where a flight ends. */
export function landingLaws(rig: BmxRig, grounds: fc.Arbitrary<readonly GroundPoint[]>): Law[] {
  const { gravity } = rig.stats;

  // In light gravity, a brief jump would not get clear of the lip.
  const patience = Math.sqrt(Math.max(1, LIGHT_GRAVITY / gravity));
  const anyJumps = fc.record({
    up: numberBetween(0, 1),
    down: numberBetween(0.05, 1),
    seconds: anyMagnitude(0.1 * patience, 4 * patience),
  });
  const flights = fc.tuple(grounds, numberBetween(100, 3000)).map(([ground, speed]) => ({
    scenario: rig.scenario(ground, { speed }, [{ ticks: rig.ticksIn(6) }]),
  }));

  return [
    defineLaw(
      "the landing point is the closed-form one",
      anyJumps.map((jump) => ({ scenario: takeOff(rig, jump), jump })),
      ({ scenario, jump }) => {
        // The parabola from the lip meets the line y = −x·tan(down).
        const speed = takeOffSpeed(rig, jump);
        const [vx, vy, fall] = [speed * cos(jump.up), speed * sin(jump.up), sin(jump.down) / cos(jump.down)];
        const [clearance, rise] = [-LIP * (vy / vx + fall), vy + vx * fall];
        const expected = -LIP + (vx * (rise + Math.sqrt(rise * rise + 2 * gravity * clearance))) / gravity;
        const { run, event } = rig.first(scenario, "land", "crash");
        if (!event || Math.abs(event.x - expected) > 1e-6)
          throw new Breach(run.tick, `the bike came down at x = ${event?.x}, not ${expected}.`);
      },
    ),

    defineLaw("a flight ends where its parabola first meets the ground", flights, ({ scenario }) => {
      const run = rig.create(scenario);
      let launch: { x: number; speed: number } | undefined;
      let flights = 0;
      for (const tick of eachTick(run, scenario.inputs)) {
        for (const event of run.events) {
          if (event.type === "launch") launch = event;
          if (!launch || (event.type !== "land" && event.type !== "crash")) continue;
          checkArc(run.ground, launch, event.x, tick);
          launch = undefined;
          flights++;
        }
      }
      assume(flights > 0, "no flight began and ended");
    }),
  ];

  function checkArc(
    ground: Ground,
    launch: { x: number; speed: number },
    landedAt: number,
    tick: number,
  ): void {
    const angle = ground.angleAt(launch.x);
    const clearanceAt = (x: number): number => {
      const seconds = (x - launch.x) / (launch.speed * cos(angle));
      return (
        ground.heightAt(launch.x) +
        seconds * (launch.speed * sin(angle) - 0.5 * gravity * seconds) -
        ground.heightAt(x)
      );
    };
    const slack = 1e-6 * hypot(1, landedAt - launch.x);
    if (Math.abs(clearanceAt(landedAt)) > slack)
      throw new Breach(tick, `the landing at x = ${landedAt} is ${clearanceAt(landedAt)} off the parabola.`);
    for (let share = 0.01; share < 1; share += 0.01) {
      const x = launch.x + share * (landedAt - launch.x);
      if (clearanceAt(x) < -slack) throw new Breach(tick, `the flight went through the ground at x = ${x}.`);
    }
  }
}
