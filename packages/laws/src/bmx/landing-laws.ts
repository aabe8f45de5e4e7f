import fc from "fast-check";
import type { HeldInput } from "hangtime/modes";
import { cos, type Ground, type GroundPoint, hypot, sin, TAU } from "hangtime/vehicles";
import { anyMagnitude, numberBetween } from "../arbitraries.ts";
import { Breach, defineLaw, type Law } from "../law.ts";
import { eachTick } from "../observe.ts";
import { crestGround } from "./arbitraries.ts";
import { type BmxScenario, COASTING, type Rig } from "./subject.ts";

/** A sharp peak at the origin, with a straight slope up to it and another down from it (rad). */
interface Jump {
  up: number;
  down: number;
  seconds: number;
}

const LIP = 0.01;

/** Where a flight ends, and how it is judged. */
export function landingLaws(rig: Rig, grounds: fc.Arbitrary<readonly GroundPoint[]>): Law[] {
  const { gravity, landingTolerance, topSpin, spinUp, spinDown } = rig.stats;

  function takeOff({ up, down, seconds }: Jump, inputs: HeldInput[] = []): BmxScenario {
    const ground = crestGround({ before: sin(up) / cos(up), after: -sin(down) / cos(down), round: LIP });
    const speed = (seconds * gravity * cos(down)) / (2 * sin(up + down));
    return rig.scenario(
      ground,
      { x: -LIP, speed },
      [{ ticks: 1 }, ...inputs, { ticks: rig.ticksIn(seconds + 1) }],
      COASTING,
    );
  }

  /** The jump with the throttle held for just long enough to turn the bike by `rotation`. */
  function spinBy(jump: Jump, rotation: number): BmxScenario {
    const holding = (ticks: number): BmxScenario =>
      takeOff(jump, [{ ticks, throttle: -Math.sign(rotation) }]);
    let [short, long] = [0, rig.ticksIn(jump.seconds)];
    while (long - short > 1) {
      const ticks = (short + long) >> 1;
      if (Math.abs(lastAngleInAir(holding(ticks)) - jump.up) < Math.abs(rotation)) short = ticks;
      else long = ticks;
    }
    return holding(long);
  }

  function lastAngleInAir(scenario: BmxScenario): number {
    const run = rig.create(scenario);
    let angle = 0;
    for (const _ of eachTick(run, scenario.inputs)) {
      if (run.stores.Airborne.on[run.player] === 0) break;
      angle = run.stores.Transform.pitch[run.player];
    }
    return angle;
  }

  function mustScore(scenario: BmxScenario, wanted: string[]): void {
    const { run, event } = rig.first(scenario, "land", "crash");
    const outcome = event?.type === "land" ? `${event.turns} turns` : (event?.type ?? "no landing");
    if (!wanted.includes(outcome))
      throw new Breach(run.tick, `the verdict was ${outcome}, not ${wanted.join(" or ")}.`);
    const score = run.stores.Race.score[run.player];
    if (score > 0 !== (outcome === "1 turns")) throw new Breach(run.tick, `${outcome} scored ${score}.`);
  }

  // Steep enough that the two slopes differ by more than the tolerance, and long enough for one turn.
  const gentlest = Math.max(0.4, landingTolerance / 2 + 0.1);
  const slopes = numberBetween(gentlest, gentlest + 0.3);
  const turnSeconds = TAU / topSpin + topSpin / spinUp + topSpin / spinDown;
  const bigJumps = fc.record({
    up: slopes,
    down: slopes,
    seconds: numberBetween(1.1 * turnSeconds, 2 * turnSeconds),
  });
  const turning = (
    rotation: (jump: Jump, share: number) => number,
  ): fc.Arbitrary<{ scenario: BmxScenario }> =>
    fc
      .tuple(bigJumps, numberBetween(-1, 1))
      .map(([jump, share]) => ({ scenario: spinBy(jump, rotation(jump, share)) }));

  const anyJumps = fc.record({
    up: numberBetween(0, 1),
    down: numberBetween(0.05, 1),
    seconds: anyMagnitude(0.1, 4),
  });
  const flights = fc.tuple(grounds, numberBetween(100, 3000)).map(([ground, speed]) => ({
    scenario: rig.scenario(ground, { speed }, [{ ticks: rig.ticksIn(8) }], COASTING),
  }));

  return [
    defineLaw(
      "the landing point is the closed-form one",
      anyJumps.map((jump) => ({ scenario: takeOff(jump), jump })),
      ({ scenario, jump }) => {
        // The parabola from the lip meets the line y = −x·tan(down).
        const speed = scenario.start?.speed ?? 0;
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
      let launch = { x: 0, speed: 0 };
      for (const tick of eachTick(run, scenario.inputs)) {
        for (const event of run.events) {
          if (event.type === "launch") launch = event;
          if (event.type === "land" || event.type === "crash") checkArc(run.ground, launch, event.x, tick);
        }
      }
    }),

    defineLaw(
      "part of a turn scores nothing",
      turning((jump, share) => 3 * share - (jump.up + jump.down)),
      ({ scenario }) => mustScore(scenario, ["0 turns", "crash"]),
    ),
    defineLaw(
      "a clean backflip scores one",
      turning((jump) => TAU - (jump.up + jump.down)),
      ({ scenario }) => mustScore(scenario, ["1 turns"]),
    ),
    defineLaw(
      "exactly one forward turn from an up-slope to a down-slope crashes",
      turning(() => -TAU),
      ({ scenario }) => mustScore(scenario, ["crash"]),
    ),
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
