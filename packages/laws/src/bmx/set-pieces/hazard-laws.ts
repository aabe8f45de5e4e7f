import fc from "fast-check";
import { GAP_DEPTH, type Hazard, WALL_WIDTH } from "hangtime/vehicles";
import { anyMagnitude, numberBetween } from "../../arbitraries.ts";
import { mustEmit } from "../../demands.ts";
import { Breach, defineLaw, type Law } from "../../law.ts";
import { mustBeNear } from "../../measure.ts";
import { approaches, coast, LEAP_SECONDS, leap, leapAt, spanAlong } from "../leap.ts";
import type { BmxRig, BmxScenario } from "../subject.ts";

/** Where a ride must first end, and in what. With no hazard it ends in a landing. */
interface Ending {
  scenario: BmxScenario;
  x: number;
  hazard?: Hazard;
}

/** Gaps and built walls, met at any speed, in either direction and at any phase of the tick. */
export function hazardLaws(rig: BmxRig): Law[] {
  const { gravity } = rig.stats;
  const secondsToFall = (height: number): number => Math.sqrt((2 * height) / gravity);

  function mustEnd({ scenario, x, hazard }: Ending): void {
    const { run, event } = rig.first(scenario, "land", "crash");
    const got = event?.type === "crash" ? `a crash (${event.hazard})` : event ? "a landing" : "nothing";
    const expected = hazard ? `a crash (${hazard})` : "a landing";
    if (got !== expected) throw new Breach(run.tick, `the ride ended in ${got}, not ${expected}.`);
    mustBeNear(run.tick, "the x at which it ended", event?.x, x);
    if (event?.type === "crash") mustEmit(run, "crash", { miss: 0 });
    if (hazard && run.stores.Bmx.stranded[run.player] !== 1)
      throw new Breach(run.tick, "the bike is not stranded.");
  }

  // A level bike drops while it crosses, so it meets the far face or the floor. It takes a millisecond or more.
  const gaps = fc.tuple(approaches(rig, 10), anyMagnitude(0.001, 3)).map(([approach, seconds]): Ending => {
    const layout = { gaps: [spanAlong(approach, 0, Math.abs(approach.speed) * seconds)] };
    const x = approach.speed * Math.min(seconds, secondsToFall(GAP_DEPTH));
    return { scenario: coast(rig, approach, seconds, layout), x, hazard: "gap" };
  });

  const wallsOnTheFlat = fc
    .tuple(approaches(rig, 1), anyMagnitude(0.01, 1000))
    .map(([approach, height]): Ending => {
      const [x] = spanAlong(approach, 0, WALL_WIDTH);
      return { scenario: coast(rig, approach, 0, { walls: [[x, height]] }), x: 0, hazard: "wall" };
    });

  // The wall's top is a little above or below the flight, at its near face.
  const wallsInTheAir = fc
    .tuple(approaches(rig, 50), numberBetween(0.2, 1.4), anyMagnitude(0.01, 100), fc.constantFrom(1, -1))
    .map(([approach, seconds, by, side]): Ending => {
      const { speed } = approach;
      const near = leapAt(rig, approach, seconds);
      const height = near.y + side * Math.min(by, near.y / 2);
      const [x] = spanAlong(approach, Math.abs(near.x), Math.abs(near.x) + WALL_WIDTH);
      const scenario = leap(rig, approach, { walls: [[x, height]] });
      if (side > 0) return { scenario, x: near.x, hazard: "wall" };
      const onTop = speed * secondsToFall(leapAt(rig, approach, 0).y - height);
      return Math.abs(onTop - near.x) <= WALL_WIDTH
        ? { scenario, x: onTop, hazard: "wall" }
        : { scenario, x: speed * LEAP_SECONDS };
    });

  return [
    defineLaw("a fall into a gap ends on its far face or its floor", gaps, mustEnd),
    defineLaw("no bike rolls through a built wall", wallsOnTheFlat, mustEnd),
    defineLaw(
      "a flight hits a wall's face, hits its top or clears it, as its parabola says",
      wallsInTheAir,
      mustEnd,
    ),
  ];
}
