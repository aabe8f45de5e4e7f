import fc from "fast-check";
import { anyMagnitude, numberBetween } from "../arbitraries.ts";
import { Breach, defineLaw, type Law } from "../law.ts";
import { bmxInputs, type Crest, crestGround, crests, dips } from "./arbitraries.ts";
import { type BmxRig, type BmxScenario, COASTING } from "./subject.ts";

/** When the wheels leave the ground, and when they must not. */
export function launchLaws(rig: BmxRig): Law[] {
  /** The speed at which vx²·(−h″) = g, worked out here so as not to take the subject's word for it. */
  function threshold({ before, after, round }: Crest, x: number): number {
    const bend = (after - before) / (2 * round);
    const slope = before + bend * (x + round);
    return Math.sqrt((rig.stats.gravity * (1 + slope * slope)) / -bend);
  }

  function coastOver(crest: Crest, x: number, speed: number): BmxScenario {
    return rig.scenario(crestGround(crest), { x, speed }, [{ ticks: rig.ticksIn(2) }], COASTING);
  }

  function mustHold({ scenario }: { scenario: BmxScenario }): void {
    const { run, event } = rig.first(scenario, "launch");
    if (event)
      throw new Breach(run.tick, `the bike took off at x = ${event.x}, at ${event.speed} units/s.`, {
        scenario,
      });
  }

  function mustLaunch({ scenario, lip }: { scenario: BmxScenario; lip: number }): void {
    const { run, event } = rig.first(scenario, "launch");
    if (!event) throw new Breach(run.tick, `the bike kept to the ground over the lip at x = ${lip}.`);
    if (Math.abs(event.x - lip) > 1e-6)
      throw new Breach(run.tick, `the bike took off at x = ${event.x}, but the lip is at ${lip}.`);
  }

  const onDips = fc
    .tuple(dips(), anyMagnitude(1, 1e6), fc.boolean(), bmxInputs())
    .map(([ground, speed, mayRollBack, inputs]) => ({
      scenario: rig.scenario(ground, { speed }, inputs, mayRollBack ? COASTING : {}),
    }));

  const nearThreshold = (share: number): fc.Arbitrary<{ scenario: BmxScenario; lip: number }> =>
    fc.tuple(crests(), numberBetween(-1, 0.99)).map(([crest, across]) => {
      const lip = across * crest.round;
      return { scenario: coastOver(crest, lip, share * threshold(crest, lip)), lip };
    });

  const sharperAndBlunter = fc.tuple(crests(), numberBetween(0.05, 0.9)).map(([crest, sharpening]) => {
    const blunt = { before: 0, after: crest.after - crest.before, round: crest.round };
    const sharp = { ...blunt, round: blunt.round * sharpening };
    const speed = (threshold(blunt, -blunt.round) + threshold(sharp, -sharp.round)) / 2;
    return {
      scenario: coastOver(sharp, -sharp.round, speed),
      lip: -sharp.round,
      blunter: coastOver(blunt, -blunt.round, speed),
    };
  });

  const narrowLips = fc
    .tuple(anyMagnitude(0.01, 4), numberBetween(0.1, 1), anyMagnitude(1, 1e6), numberBetween(0, 3))
    .map(([round, fall, excess, ticksAway]) => {
      const speed = Math.min(1e6, 1.01 * threshold({ before: 0, after: -fall, round }, -round) + excess);
      const x = -round - (ticksAway * speed) / rig.ticksIn(1);
      // Level again at once, so that a test made only at each tick sees nothing but flat ground.
      const ground = [
        [-100, 0],
        [0, 0, round],
        [2 * round, -2 * round * fall],
        [100, -2 * round * fall],
      ];
      return { scenario: rig.scenario(ground, { x, speed }, [{ ticks: 5 }], COASTING), lip: -round };
    });

  return [
    defineLaw("flat ground, straight slopes and dips never launch", onDips, mustHold),
    defineLaw("a crest holds 1% under its threshold", nearThreshold(0.99), mustHold),
    defineLaw("a crest launches 1% over its threshold", nearThreshold(1.01), mustLaunch),
    defineLaw("a sharper crest launches sooner", sharperAndBlunter, (trial) => {
      mustLaunch(trial);
      mustHold({ scenario: trial.blunter });
    }),
    defineLaw("no lip is skipped, at any speed or phase of the tick", narrowLips, mustLaunch),
  ];
}
