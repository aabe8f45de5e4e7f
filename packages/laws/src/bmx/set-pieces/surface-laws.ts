import fc from "fast-check";
import { anyMagnitude, numberBetween } from "../../arbitraries.ts";
import { defineLaw, type Law } from "../../law.ts";
import { mustBeNear } from "../compare.ts";
import { approaches, coast, spanAlong } from "../leap.ts";
import type { BmxRig, BmxScenario } from "../subject.ts";

interface Crossing {
  scenario: BmxScenario;
  /** The speed in the end, and how far from it the step's own error may leave the bike. */
  expected: number;
  slack?: number;
}

/** Mud, pads and ice, each by its closed form on the level. */
export function surfaceLaws(rig: BmxRig): Law[] {
  const { mudDrag, padPush, iceGrip, pedal, brake, drag } = rig.stats;

  /** A patch of any width that can be crossed within a second, and which takes at most half of the speed. */
  const patches = (
    field: "mud" | "pads",
    speedAfter: (speed: number, width: number) => number,
  ): fc.Arbitrary<Crossing> =>
    fc.tuple(approaches(1), anyMagnitude(0.001, 1000)).map(([approach, wanted]) => {
      const width = Math.min(wanted, Math.abs(approach.speed) / (2 * Math.max(1, mudDrag)));
      const scenario = coast(rig, approach, 1, { [field]: [spanAlong(approach, 0, width)] });
      return { scenario, expected: speedAfter(approach.speed, width) };
    });
  const mud = patches("mud", (speed, width) => speed - Math.sign(speed) * mudDrag * width);
  const pads = patches("pads", (speed, width) =>
    speed < 0 ? speed : Math.sqrt(speed * speed + 2 * padPush * width),
  );

  // v′ = a − k·v, where both are the share of themselves that ice passes on.
  const ice = fc
    .tuple(fc.constantFrom(-1, -0.5, 0, 0.5, 1), numberBetween(0.2, 1))
    .map(([throttle, share]): Crossing => {
      const a = iceGrip * throttle * (throttle < 0 ? brake : pedal);
      const k = iceGrip * drag;
      const ticks = rig.ticksIn(share / Math.max(1, k));
      const seconds = ticks * rig.dt;
      const speed = 100 + 3 * Math.abs(a) * seconds;
      const fade = exponential(-k * seconds);
      const flat = [0, 1].map((x) => [x, 0]);
      return {
        scenario: rig.scenario(
          flat,
          { speed },
          [{ ticks, throttle }],
          { minSpeed: 0, topSpeed: 1e6 },
          { ice: [[-1, 1e7]] },
        ),
        expected: speed * fade + a * (k > 0 ? (1 - fade) / k : seconds),
        slack: 1e-6 + (Math.abs(a) + k * speed) * seconds * k * rig.dt,
      };
    });

  function mustReach({ scenario, expected, slack }: Crossing): void {
    const { run } = rig.play(scenario);
    mustBeNear(run, "the speed", run.stores.Bmx.speed[run.player], expected, slack);
  }

  return [
    defineLaw("mud takes mudDrag for each unit crossed, however short", mud, mustReach),
    defineLaw("a pad adds padPush over its length, however short, and only going forward", pads, mustReach),
    defineLaw("ice passes on iceGrip of the pedal, the brake and the drag", ice, mustReach),
  ];
}

/** By its series, for a small x, since `Math.exp` differs between engines. */
function exponential(x: number): number {
  let sum = 1;
  for (let n = 60; n > 0; n--) sum = 1 + (sum * x) / n;
  return sum;
}
