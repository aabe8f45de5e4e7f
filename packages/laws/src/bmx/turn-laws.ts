import fc from "fast-check";
import { TAU } from "hangtime/vehicles";
import { numberBetween } from "../arbitraries.ts";
import { Breach, defineLaw, type Law } from "../law.ts";
import { eachTick } from "../observe.ts";
import { skipLaws } from "../rig.ts";
import { type Jump, takeOff } from "./jump.ts";
import type { BmxRig, BmxScenario } from "./subject.ts";

/** The most that the gentlest slope of a trial may be (rad), and the longest that a turn may take (s). */
const STEEPEST = 1.1;
const LONGEST_TURN = 10;
/** Each trial takes some ten rides to aim. */
const RUNS = 10;

/** How turns are counted. */
export function turnLaws(rig: BmxRig): Law[] {
  const { landingTolerance, topSpin, spinUp, spinDown } = rig.stats;
  // The most that one more tick of throttle adds to a rotation.
  const grain = topSpin * rig.dt * (1 + spinUp / spinDown);
  // Steep enough that the two slopes differ by more than the tolerance, and long enough for one turn.
  const gentlest = Math.max(0.4, (landingTolerance + grain) / 2 + 0.05);
  const turnSeconds = TAU / topSpin + topSpin / spinUp + topSpin / spinDown;
  const reason =
    (turnSeconds > LONGEST_TURN && `A turn takes over ${LONGEST_TURN} s.`) ||
    (grain >= landingTolerance &&
      "The bike spins through its landingTolerance in a tick, so it cannot be aimed.") ||
    (gentlest > STEEPEST && "landingTolerance is so wide that no slopes differ by more.");

  /** The jump with the throttle held for just long enough to turn the bike by `rotation`. */
  function spinBy(jump: Jump, rotation: number): BmxScenario {
    const holding = (ticks: number): BmxScenario =>
      takeOff(rig, jump, [{ ticks, throttle: -Math.sign(rotation) }]);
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
    const outcome =
      event?.type === "land"
        ? `${event.turns} turn${event.turns === 1 ? "" : "s"}`
        : (event?.type ?? "no landing");
    if (!wanted.includes(outcome))
      throw new Breach(run.tick, `the verdict was ${outcome}, not ${wanted.join(" or ")}.`);
    const score = run.stores.Race.score[run.player];
    if (score > 0 !== (outcome === "1 turn")) throw new Breach(run.tick, `${outcome} scored ${score}.`);
  }

  const slopes = numberBetween(gentlest, gentlest + 0.3);
  const bigJumps = fc.record({
    up: slopes,
    down: slopes,
    seconds: numberBetween(1.1, 2).map((share) => share * turnSeconds),
  });
  const turning = (
    rotation: (jump: Jump, share: number) => number,
  ): fc.Arbitrary<{ scenario: BmxScenario }> =>
    fc
      .tuple(bigJumps, numberBetween(-1, 1))
      .map(([jump, share]) => ({ scenario: spinBy(jump, rotation(jump, share)) }));

  return skipLaws(reason, [
    defineLaw(
      "part of a turn scores nothing",
      turning((jump, share) => 3 * share - (jump.up + jump.down)),
      ({ scenario }) => mustScore(scenario, ["0 turns", "crash"]),
      RUNS,
    ),
    defineLaw(
      "a clean backflip scores one",
      turning((jump) => TAU - (jump.up + jump.down)),
      ({ scenario }) => mustScore(scenario, ["1 turn"]),
      RUNS,
    ),
    defineLaw(
      "exactly one forward turn from an up-slope to a down-slope crashes",
      turning(() => -TAU),
      ({ scenario }) => mustScore(scenario, ["crash"]),
      RUNS,
    ),
  ]);
}
