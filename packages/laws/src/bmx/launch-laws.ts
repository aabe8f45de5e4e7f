import fc from "fast-check";
import { applyImpulse, cos, sin } from "hangtime/vehicles";
import { anyMagnitude, numberBetween } from "../arbitraries.ts";
import { mustEmit } from "../demands.ts";
import { assume, Breach, defineLaw, type Law } from "../law.ts";
import { bmxInputs, type Crest, crestGround, crests, dips } from "./arbitraries.ts";
import { approaches, startOf } from "./leap.ts";
import { type BmxRig, type BmxScenario, eachMove } from "./subject.ts";

/** A ride, and the x and the speed at which it would leave the ground. */
interface Launch {
  scenario: BmxScenario;
  lip: number;
  speed: number;
}

/** When the wheels leave the ground, and when they must not. */
export function launchLaws(rig: BmxRig): Law[] {
  /** The speed at which vx²·(−h″) = g, worked out here so as not to take the subject's word for it. */
  function threshold({ before, after, round }: Crest, x: number): number {
    const bend = (after - before) / (2 * round);
    const slope = before + bend * (x + round);
    return Math.sqrt((rig.stats.gravity * (1 + slope * slope)) / -bend);
  }

  /** The crest, blunted if it must be so that `minSpeed` alone cannot launch a bike from it. */
  function holdingAtFloor(crest: Crest): Crest {
    const { minSpeed, gravity } = rig.stats;
    return {
      ...crest,
      round: Math.max(crest.round, (0.55 * minSpeed * minSpeed * (crest.before - crest.after)) / gravity),
    };
  }

  function coastOver(crest: Crest, x: number, speed: number): BmxScenario {
    return rig.scenario(crestGround(crest), { x, speed: speed / rig.kept }, [{ ticks: rig.ticksIn(1) }]);
  }

  function mustHold({ scenario }: { scenario: BmxScenario }): void {
    const { run, event } = rig.first(scenario, "launch");
    if (event)
      throw new Breach(run.tick, `the bike took off at x = ${event.x}, at ${event.speed} units/s.`, {
        scenario,
      });
  }

  function mustLaunch({ scenario, lip, speed }: Launch): void {
    const { run, event } = rig.first(scenario, "launch");
    if (!event) throw new Breach(run.tick, `the bike kept to the ground over the lip at x = ${lip}.`);
    mustEmit(run, "launch", { x: lip, speed });
  }

  const onDips = fc.tuple(dips(), anyMagnitude(1, 1e6), bmxInputs(6)).map(([ground, speed, inputs]) => ({
    scenario: rig.scenario(ground, { speed }, inputs),
  }));

  const nearThreshold = (share: number): fc.Arbitrary<Launch> =>
    fc.tuple(crests().map(holdingAtFloor), numberBetween(-1, 0.99)).map(([crest, across]) => {
      const lip = across * crest.round;
      const speed = share * threshold(crest, lip);
      return { scenario: coastOver(crest, lip, speed), lip, speed };
    });

  const sharperAndBlunter = fc.tuple(crests(), numberBetween(0.05, 0.9)).map(([crest, sharpening]) => {
    const sharp = holdingAtFloor({
      before: 0,
      after: crest.after - crest.before,
      round: crest.round * sharpening,
    });
    const blunt = { ...sharp, round: sharp.round / sharpening };
    const speed = (threshold(blunt, -blunt.round) + threshold(sharp, -sharp.round)) / 2;
    return {
      scenario: coastOver(sharp, -sharp.round, speed),
      lip: -sharp.round,
      speed,
      blunter: coastOver(blunt, -blunt.round, speed),
    };
  });

  const narrowLips = fc
    .tuple(anyMagnitude(0.01, 4), numberBetween(0.1, 1), approaches(rig, 1))
    .map(([round, fall, { speed: excess, ticksAway }]) => {
      const speed = 1.01 * threshold({ before: 0, after: -fall, round }, -round) + Math.abs(excess);
      const start = startOf(rig, { speed, ticksAway });
      // Level again at once, so that a test made only at each tick sees nothing but flat ground.
      const ground = [
        [-100, 0],
        [0, 0, round],
        [2 * round, -2 * round * fall],
        [100, -2 * round * fall],
      ];
      return {
        scenario: rig.scenario(ground, { ...start, x: start.x - round }, [{ ticks: 5 }]),
        lip: -round,
        speed,
      };
    });

  return [
    defineLaw("flat ground, straight slopes and dips never launch", onDips, mustHold),
    defineLaw("a crest holds 1% under its threshold", nearThreshold(0.99), mustHold),
    defineLaw("a crest launches 1% over its threshold", nearThreshold(1.01), mustLaunch),
    defineLaw(
      "a bike that gains speed on a crest leaves it at once",
      nearThreshold(0.9),
      ({ scenario, speed }) => {
        const run = rig.create(scenario);
        const moves = eachMove(run, scenario);
        const { x, pitch } = moves.next().value.to;
        assume(run.ground.curvatureAt(x) > 0, "the crest was crossed within a tick");
        const impulse = 0.5 * speed * rig.stats.mass;
        applyImpulse(run.site, run.player, { x: impulse * cos(pitch), y: impulse * sin(pitch) });
        moves.next();
        mustEmit(run, "launch", { x });
      },
    ),
    defineLaw("a sharper crest launches sooner", sharperAndBlunter, (trial) => {
      mustLaunch(trial);
      mustHold({ scenario: trial.blunter });
    }),
    defineLaw("no lip is skipped, at any speed or phase of the tick", narrowLips, mustLaunch),
  ];
}
