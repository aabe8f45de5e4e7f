import fc from "fast-check";
import type { HeldInput } from "hangtime/modes";
import { hypot } from "hangtime/vehicles";
import { numberBetween } from "../../arbitraries.ts";
import { Breach, defineLaw, type Law, SLOW_RUNS } from "../../law.ts";
import { eachTick } from "../../observe.ts";
import { mustBeNear } from "../compare.ts";
import { cliff, LEAP_SECONDS, leap, leapAt } from "../leap.ts";
import { type BmxRig, type BmxScenario, COASTING } from "../subject.ts";

/** With no spin the bike stays level, so only a grab can spoil its landing. */
const LEVEL = { topSpin: 0 };
const FROM_THE_LIP = { speed: 400, ticksAway: 0 };

/** Grabs, and the push that they earn. None applies to a tuning with no grabs, or with very slow ones. */
export function grabLaws(rig: BmxRig): Law[] {
  const { gravity, grabSeconds, popWindow, push, pushSeconds, grabPush, repeatPush } = rig.stats;
  const needed = popWindow + grabSeconds;
  if (grabSeconds === 0 || needed > LEAP_SECONDS / 2) return [];

  const throttles = fc.constantFrom(-1, -0.5, -0.25, 0, 0.25, 0.5, 1);
  const grabFor = (throttle: number): string =>
    Math.abs(throttle) < 0.5 ? "tabletop" : throttle < 0 ? "no-hander" : "superman";
  const grabbing = (throttle: number, seconds: number): HeldInput => ({
    ticks: rig.ticksIn(seconds),
    hop: true,
    throttle,
  });
  const untilLanded = { ticks: rig.ticksIn(LEAP_SECONDS) };
  const leapWith = (...inputs: HeldInput[]): BmxScenario =>
    leap(rig, FROM_THE_LIP, {}, [{ ticks: 1 }, ...inputs], LEVEL);

  const letGo = fc
    .tuple(throttles, fc.boolean(), numberBetween(0.1, 0.5))
    .map(([throttle, isLong, share]) => ({
      scenario: leapWith(grabbing(throttle, isLong ? needed + share : share * needed), untilLanded),
      expected: isLong ? grabFor(throttle) : "",
    }));

  const heldOn = fc.tuple(throttles, numberBetween(0.1, 0.8)).map(([throttle, wait]) => ({
    scenario: leapWith({ ticks: rig.ticksIn(wait) }, grabbing(throttle, LEAP_SECONDS)),
  }));

  /** Two leaps down a stair, with a grab in each, and room after each for its whole push. */
  function stair(first: number, second: number): { scenario: BmxScenario; pushes: number[] } {
    const { x, y } = leapAt(rig, FROM_THE_LIP, 0);
    const pushTime = grabPush * pushSeconds + 3 * rig.dt;
    const fastest = hypot(FROM_THE_LIP.speed, gravity * LEAP_SECONDS) + push * pushTime;
    const tread = FROM_THE_LIP.speed * LEAP_SECONDS + fastest * pushTime;
    const ground = [[-100, y], ...cliff(x, y, 0), ...cliff(tread, 0, -y), [tread + 100, -y]];
    const riding = (...inputs: HeldInput[]): BmxScenario =>
      rig.scenario(ground, { x, speed: FROM_THE_LIP.speed }, inputs, {
        ...COASTING,
        ...LEVEL,
        boostCap: 1e9,
      });
    const opening = [{ ticks: 1 }, grabbing(first, needed + 0.1)];
    const { events } = rig.play(riding(...opening, { ticks: rig.ticksIn(tread / FROM_THE_LIP.speed) + 1 }));
    const secondLip = events.filter(({ type }) => type === "launch")[1]?.tick ?? 0;
    const wait = { ticks: Math.max(1, secondLip - 1 - opening[1].ticks) };
    const ending = [grabbing(second, needed + 0.1), { ticks: rig.ticksIn(LEAP_SECONDS + pushTime) }];
    const fresh = push * grabPush * pushSeconds;
    return {
      scenario: riding(...opening, wait, ...ending),
      pushes: [fresh, first === second ? repeatPush * fresh : fresh],
    };
  }

  const kinds = fc.constantFrom(-1, 0, 1);
  const stairs = fc.tuple(kinds, kinds).map(([first, second]) => stair(first, second));

  return [
    defineLaw(
      "a grab is chosen by the throttle, and counts if held long enough",
      letGo,
      ({ scenario, expected }) => {
        const { run, event } = rig.first(scenario, "land", "crash");
        const got = event?.type === "land" ? event.grabs.join() : "a crash";
        if (got !== expected)
          throw new Breach(run.tick, `the flight gave ${got || "no grab"}, not ${expected || "none"}.`);
      },
    ),

    defineLaw("a grab that is held to the ground is a crash", heldOn, ({ scenario }) => {
      const { run, event } = rig.first(scenario, "land", "crash");
      if (event?.type !== "crash" || event.hazard !== "grab")
        throw new Breach(run.tick, "the grab did not end in a crash.");
    }),

    defineLaw(
      "a trick earns its push, and less if it is repeated",
      stairs,
      ({ scenario, pushes }) => {
        const run = rig.create(scenario);
        const gained: number[] = [];
        let before = 0;
        for (const _ of eachTick(run, scenario.inputs)) {
          const speed = run.stores.Bmx.speed[run.player];
          if (run.events.some(({ type }) => type === "land")) gained.push(0);
          else if (gained.length > 0) gained[gained.length - 1] += speed - before;
          before = speed;
        }
        for (const [i, expected] of pushes.entries())
          mustBeNear(run, `the push after landing ${i + 1}`, gained[i], expected);
      },
      SLOW_RUNS,
    ),
  ];
}
