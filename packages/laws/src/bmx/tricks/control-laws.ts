import fc from "fast-check";
import { cos, createGround, type GroundPoint, launchSpeedAt } from "hangtime/vehicles";
import { numberBetween } from "../../arbitraries.ts";
import { assume, Breach, defineLaw, type Law, skipLaw } from "../../law.ts";
import { skipLaws } from "../../rig.ts";
import { bmxInputs, crestGround, crests } from "../arbitraries.ts";
import { mustRideAlike, withAndWithoutHop } from "../compare.ts";
import { type BmxRig, type BmxScenario, eachMove } from "../subject.ts";

/** What the third control may and may not do, on any ground and whatever the rider does. */
export function controlLaws(
  rig: BmxRig,
  grounds: fc.Arbitrary<readonly GroundPoint[]>,
  isButtonTheirs: boolean,
): Law[] {
  const { gravity, pump, pop, grabSeconds, popWindow } = rig.stats;
  const rides = fc
    .tuple(grounds, numberBetween(0, 1200), bmxInputs(24, rig.ticksIn(0.4)))
    .map(([ground, speed, inputs]) => ({ scenario: rig.scenario(ground, { speed }, inputs) }));

  const hasTricks = pump + pop + grabSeconds > 0;
  const twins = rides.map(({ scenario }) => withAndWithoutHop(scenario));

  // Any ground seldom has a crest that only just holds, so these start on one.
  const nearLimit = fc
    .tuple(crests(), numberBetween(0.8, 1), bmxInputs(6, 20))
    .map(([crest, share, inputs]) => {
      const ground = crestGround(crest);
      const speed = share * launchSpeedAt(createGround(ground), -crest.round, gravity);
      return {
        scenario: rig.scenario(ground, { x: -crest.round, speed }, [{ ticks: 20, hop: true }, ...inputs]),
      };
    });

  function checkTakeOffs({ scenario }: { scenario: BmxScenario }): void {
    const { run, events } = rig.play(scenario);
    assume(
      events.some(({ type }) => type === "launch"),
      "the bike never left the ground",
    );
    for (const event of events) {
      if (event.type !== "launch") continue;
      // A lip is an edge, and the crest is on the side that the bike is going to.
      const x = event.x + 1e-9 * Math.sign(event.speed);
      const needed = event.speed * event.speed * run.ground.curvatureAt(x);
      const offered = gravity * cos(run.ground.angleAt(x));
      if (!(needed > offered * (1 - 1e-4)))
        throw new Breach(event.tick, `the bike took off at x = ${event.x}, where gravity could hold it.`);
    }
  }

  function checkPops({ scenario }: { scenario: BmxScenario }): void {
    const run = rig.create(scenario);
    const { Airborne, Bmx } = run.stores;
    let [releasedAt, wasHeld, wasDown] = [-Infinity, false, false];
    for (const { tick, held, from, to } of eachMove(run, scenario)) {
      if (wasHeld && !held.hop && !wasDown) releasedAt = tick;
      const has = (type: string): boolean => run.events.some((event) => event.type === type);
      if (has("pop")) {
        if ((tick - releasedAt) * rig.dt > popWindow)
          throw new Breach(tick, "the bike popped with no release.");
        if (!from.isFlying || Airborne.seconds[run.player] > popWindow + rig.dt)
          throw new Breach(tick, "the bike popped away from a lip.");
      } else if (from.isFlying && to.isFlying && to.vy > from.vy)
        throw new Breach(tick, "the bike was lifted with no pop.");
      if (has("pop") || has("crash")) releasedAt = -Infinity;
      [wasHeld, wasDown] = [held.hop, Bmx.downFor[run.player] > 0];
    }
  }

  return [
    skipLaw(
      defineLaw("with no pump, pop or grab, the third control does nothing", twins, (trial) =>
        mustRideAlike(rig, trial, "the button"),
      ),
      hasTricks ? "The tune pumps, pops or grabs." : isButtonTheirs && "Your systems may have a use for it.",
    ),
    ...skipLaws(!hasTricks && isButtonTheirs && "Your systems may have a use for the third control.", [
      defineLaw(
        "every take-off is from a crest that gravity cannot hold, whatever is pressed",
        fc.oneof(rides, nearLimit),
        checkTakeOffs,
      ),
      defineLaw("a pop needs a lip and a release, and nothing else lifts a bike", rides, checkPops),
    ]),
  ];
}
