import fc from "fast-check";
import { anyMagnitude, inputSequences, numberBetween } from "../../arbitraries.ts";
import { assume, defineLaw, type Law } from "../../law.ts";
import { mustBeNear } from "../../measure.ts";
import { type Step, skipLaws } from "../../rig.ts";
import { crestGround } from "../arbitraries.ts";
import { mustRideAlike, withAndWithoutHop } from "../compare.ts";
import { type BmxRig, type BmxScenario, eachMove, headroom, type Motion, mayBeFloored } from "../subject.ts";

/** What a stroke of the legs gains. */
export function pumpLaws(rig: BmxRig): Law[] {
  const { gravity, minSpeed, pedal, topSpeed, pump, pumpLimit, pumpSeconds, pumpRest, boostCap } = rig.stats;
  const usualSpeed = Math.min(0.4 * boostCap, gravity);

  /** What a tick added to the speed, beyond what drag and the change of height explain. */
  function gainIn({ from, to }: Step<Motion>): number {
    const level = Math.sqrt(Math.max(0, to.speed * to.speed + 2 * gravity * (to.y - from.y)));
    return level / rig.kept - Math.abs(from.speed);
  }

  const straights = fc
    .tuple(
      numberBetween(-1.5, 1.5),
      anyMagnitude(1, 1e4),
      inputSequences({ axes: [], buttons: ["hop"], changes: 4 }),
    )
    .map(([grade, speed, inputs]) => {
      const ground = [0, 100, 300].map((x) => [x, x * grade]);
      return withAndWithoutHop(rig.scenario(ground, { speed }, inputs));
    });

  // The bend is too gentle to launch from, to reach pumpLimit, or to change the speed by a hundredth in a tick.
  const ways = fc.constantFrom(1, minSpeed > 0 ? 1 : -1);
  const bends = fc
    .tuple(numberBetween(0.5, 1), ways, numberBetween(3, 8), fc.constantFrom(1, -1))
    .map(([share, way, gentleness, side]) => {
      const speed = share * usualSpeed;
      const radius = Math.max(
        (gentleness * speed * speed) / gravity,
        100 * pump * rig.dt,
        (2 * pump * speed) / pumpLimit,
      );
      const seconds = Math.min(pumpSeconds, (Math.min(0.3, speed / (2 * pump)) * radius) / speed);
      const ground = crestGround({ before: -side, after: side, round: radius });
      const inputs = [{ ticks: Math.max(1, Math.floor(seconds / rig.dt)), hop: true }];
      return { scenario: rig.scenario(ground, { x: 0, speed: speed * way }, inputs) };
    });

  function mustGainByAngle({ scenario }: { scenario: BmxScenario }): void {
    let [gained, expected, tick] = [0, 0, 0];
    for (const step of eachMove(rig.create(scenario), scenario)) {
      assume(!mayBeFloored(rig, step), "minSpeed drove the bike");
      gained += gainIn(step);
      [expected, tick] = [pump * step.to.pitch * Math.sign(step.to.x), step.tick];
    }
    mustBeNear(tick, "the speed gained", gained, expected, (0.02 + 1 - rig.kept) * Math.abs(expected));
  }

  // Two strokes in a bowl, with a rest between them that is a tick too short, or just long enough.
  const strokes = fc
    .tuple(
      numberBetween(0.5, 2.6),
      numberBetween(0.2, 2),
      numberBetween(0.5, 1.3),
      fc.boolean(),
      fc.constantFrom(0, 1),
    )
    .map(([share, tightness, length, isRested, throttle]) => {
      const speed = share * usualSpeed;
      const ground = crestGround({
        before: -2,
        after: 2,
        round: (2 * pump * speed) / (pumpLimit * tightness),
      });
      const hold = { ticks: rig.ticksIn(length * pumpSeconds), hop: true, throttle };
      const rest = isRested ? Math.ceil(pumpRest / rig.dt + 0.5) : Math.floor(pumpRest / rig.dt - 0.5);
      const inputs = [hold, { ticks: Math.max(0, rest) }, hold];
      return { scenario: rig.scenario(ground, { x: -speed * pumpSeconds * 0.3, speed }, inputs), isRested };
    });

  function mustKeepToLimits({ scenario, isRested }: { scenario: BmxScenario; isRested: boolean }): void {
    const run = rig.create(scenario);
    let left = pumpSeconds;
    for (const step of eachMove(run, scenario)) {
      const { tick, held, from, to } = step;
      if (!held.hop) left = isRested ? pumpSeconds : 0;
      const seconds = held.hop ? Math.min(left, rig.dt) : 0;
      left -= seconds;
      if (to.isFlying || run.events.length > 0) return;
      // Rounding decides whether the pedal comes back on the tick at which a stroke ends.
      const isEnding = seconds > 0 && left < 1e-9;
      const isNearTop =
        Math.abs(from.speed - topSpeed) < (pedal + pumpLimit) * rig.dt + topSpeed * (1 - rig.kept);
      if (
        mayBeFloored(rig, step) ||
        from.speed < gravity * rig.dt ||
        (held.throttle && (isEnding || isNearTop))
      )
        continue;
      const rate = Math.min(pump * from.speed * -run.ground.curvatureAt(from.x), pumpLimit);
      const pedalled = left === 0 && from.speed < topSpeed ? (held.throttle * pedal * rig.dt) / rig.kept : 0;
      const expected = rate * seconds * headroom(rig, from.speed) + pedalled;
      mustBeNear(
        tick,
        "the speed gained in the tick",
        gainIn(step),
        expected,
        1e-6 + 2 * (1 - rig.kept) * expected,
      );
    }
  }

  const isOff = pump === 0 || pumpLimit === 0 || pumpSeconds < rig.dt;
  return skipLaws(isOff && "pump or pumpLimit is 0, or a stroke is shorter than a tick.", [
    defineLaw("pumping on a straight gains nothing", straights, (trial) =>
      mustRideAlike(rig, trial, "the button"),
    ),
    defineLaw("a stroke gains pump a radian in a dip, and loses it over a crest", bends, mustGainByAngle),
    defineLaw("a stroke keeps to its limits, stops the pedal, and needs a rest", strokes, mustKeepToLimits),
  ]);
}
