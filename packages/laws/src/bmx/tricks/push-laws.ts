import fc from "fast-check";
import type { BmxRun, HeldInput } from "hangtime/modes";
import { GRABS, TRICKS, type Trick } from "hangtime/vehicles";
import { numberBetween } from "../../arbitraries.ts";
import { mustEmit } from "../../demands.ts";
import { assume, defineLaw, type Law, skipLaw } from "../../law.ts";
import { mustBeNear } from "../../measure.ts";
import { cliff, fromTheLip, LEAP_SECONDS, leapAt, startOf, turning } from "../leap.ts";
import { type BmxRig, type BmxScenario, eachMove, floored, headroom } from "../subject.ts";
import { grabbing, whyNoGrabs } from "./grab-laws.ts";

/** What the rider does in one flight. `grab` is the throttle that chooses it. */
interface Flight {
  turns: number;
  grab?: number;
}

interface Stair {
  scenario: BmxScenario;
  flights: readonly Flight[];
}

const RUNS = 30;

/** The push that a landing earns. */
export function pushLaws(rig: BmxRig, whyNoRings: string | false): Law[] {
  const { push, pushSeconds, roughPush, grabPush, ringPush, repeatPush, boostCap, drag } = rig.stats;

  /** One leap, or two down a stair, with the first through any rings. */
  function stair(flights: readonly Flight[], speed = fromTheLip(rig).speed, rings = 0): Stair {
    const approach = { speed, ticksAway: 0 };
    const { y } = leapAt(rig, approach, 0);
    const tread = flights.length > 1 ? speed * (LEAP_SECONDS + Math.min(0.5, 0.3 / drag)) : 1e6;
    const ground = [[-100, y], ...cliff(0, y, 0), ...cliff(tread, 0, -y), [tread + 100, -y]];
    const hoops = [0.5, 1]
      .slice(0, rings)
      .map((seconds) => [...Object.values(leapAt(rig, approach, seconds)), 1]);
    const riding = (...inputs: HeldInput[]): BmxScenario =>
      rig.scenario(
        ground,
        startOf(rig, approach),
        [{ ticks: 1 }, ...inputs],
        rings > 0 ? { rings: hoops } : {},
      );
    const [first, second] = flights.map(({ turns, grab }) => [
      ...(grab === undefined ? [] : grabbing(rig, grab)),
      turning(rig, turns),
    ]);
    const rest = { ticks: rig.ticksIn(LEAP_SECONDS + 1 + 3 * pushSeconds) };
    const secondLip = rig.play(riding(...first, rest)).events.filter(({ type }) => type === "launch")[1];
    const used = first.reduce((sum, { ticks }) => sum + ticks, 1);
    const again = secondLip?.tick > used ? [{ ticks: secondLip.tick - used }, ...second] : [];
    return { scenario: riding(...first, ...again, rest), flights: again.length > 0 ? flights : [flights[0]] };
  }

  /** How long a landing's push lasts. `last` holds the tricks of the last flight that had any. */
  function earned(run: BmxRun, { grab }: Flight, rings: number, last: Set<Trick>): number {
    const grabs = grab === undefined ? [] : [GRABS[grab + 1]];
    const { turns = 0, backward, perfect } = mustEmit(run, "land", { grabs, rings }) ?? {};
    const done: Trick[] = turns > 0 ? [...grabs, backward ? "backflip" : "frontflip"] : grabs;
    mustEmit(run, "land", { repeats: TRICKS.filter((trick) => done.includes(trick) && last.has(trick)) });
    let worth = rings * ringPush;
    for (const trick of done)
      worth += (trick.endsWith("flip") ? turns : grabPush) * (last.has(trick) ? repeatPush : 1);
    if (done.length > 0) last.clear();
    for (const trick of done) last.add(trick);
    return worth * pushSeconds * (perfect ? 1 : roughPush);
  }

  function mustPush({ scenario, flights }: Stair): void {
    const run = rig.create(scenario);
    const last = new Set<Trick>();
    let [left, landings, wasPushed] = [0, 0, false];
    for (const { tick, from, to } of eachMove(run, scenario)) {
      if (landings === flights.length && to.isFlying) break;
      if (run.events.some(({ type }) => type === "crash")) break;
      if (to.isFlying) continue;
      if (from.isFlying) {
        left = earned(
          run,
          flights[landings],
          landings++ === 0 ? (scenario.course.rings?.length ?? 0) : 0,
          last,
        );
        wasPushed ||= left > 0;
        continue;
      }
      const [speed, seconds] = [from.speed * rig.kept, Math.min(left, rig.dt)];
      mustBeNear(tick, "the speed", to.speed, floored(rig, speed + push * seconds * headroom(rig, speed)));
      left -= seconds;
    }
    assume(wasPushed, "no landing earned a push");
  }

  const pairs = (flight: fc.Arbitrary<Flight>): fc.Arbitrary<Flight[]> => fc.tuple(flight, flight);
  const turns = fc
    .tuple(fc.constantFrom(1, -1, 2, 0), fc.constantFrom(0, 0.03))
    .map(([whole, over]) => whole * (1 + over));
  const flips = pairs(fc.record({ turns }));
  const grabs = pairs(fc.record({ turns: fc.constantFrom(0, 0, 1), grab: fc.constantFrom(-1, 0, 1) }));
  const nearCap = fc
    .tuple(flips, numberBetween(0.5, 1.1))
    .map(([flights, share]) => stair(flights, floored(rig, share * boostCap)));
  const ringed = fc
    .tuple(flips, fc.constantFrom(1, 2))
    .map(([flights, rings]) => stair(flights.slice(1), undefined, rings));

  return [
    defineLaw(
      "a landed turn earns its push, and less if it is rough or repeated",
      flips.map((each) => stair(each)),
      mustPush,
      RUNS,
    ),
    skipLaw(
      defineLaw(
        "a landed grab earns its share of a push",
        grabs.map((each) => stair(each)),
        mustPush,
        RUNS,
      ),
      whyNoGrabs(rig),
    ),
    skipLaw(defineLaw("each ring earns its share of a push", ringed, mustPush, 25), whyNoRings),
    skipLaw(
      defineLaw("a push fades to nothing at boostCap", nearCap, mustPush, 25),
      boostCap > 1e5 && "boostCap is above any speed that a push is tried at.",
    ),
  ];
}
