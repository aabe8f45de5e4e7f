import fc from "fast-check";
import { cos, type Deck, sin } from "hangtime/vehicles";
import { anyMagnitude, numberBetween } from "../../arbitraries.ts";
import { defineLaw, type Law } from "../../law.ts";
import { mustBeNear } from "../../measure.ts";
import { LIP, takeOff, takeOffSpeed } from "../jump.ts";
import { approaches, LEAP_SECONDS, leap, leapAt, spanAlong } from "../leap.ts";
import type { BmxRig } from "../subject.ts";

const levelDeck = (span: number[], y: number): Deck => ({ points: span.map((x) => [x, y]) });

/** A deck holds a bike from above, as far as its very end, and is not there from below. */
export function deckLaws(rig: BmxRig): Law[] {
  const { gravity } = rig.stats;

  // The deck is met in its middle. A second may run on from its end, or from within it, at the same height.
  const fromAbove = fc
    .tuple(
      approaches(rig, 50),
      numberBetween(0.5, 1.8),
      anyMagnitude(0.01, 20),
      fc.constantFrom(undefined, 0.5, 1),
    )
    .map(([approach, seconds, wanted, joinAt]) => {
      // Drag must not stop the bike short of the end.
      const half = Math.min(wanted, Math.abs(approach.speed) / (8 * rig.stats.drag));
      const { x, y } = leapAt(rig, approach, seconds);
      const along = (from: number, to: number): number[] =>
        spanAlong(approach, Math.abs(x) + from * half, Math.abs(x) + to * half);
      const spans = joinAt === undefined ? [along(-1, 1)] : [along(-1, 1), along(joinAt, 2)];
      const inputs = [{ ticks: rig.ticksIn(2 * LEAP_SECONDS + 1) }];
      const scenario = leap(rig, approach, { decks: spans.map((span) => levelDeck(span, y)) }, inputs);
      return { scenario, x, end: x + Math.sign(x) * spans.length * half };
    });

  // The deck is over the whole jump, and below its top.
  const fromBelow = fc
    .tuple(numberBetween(0.2, 1), numberBetween(0.5, 3), numberBetween(0.05, 0.95))
    .map(([up, seconds, share]) => {
      const jump = takeOff(rig, { up, down: up, seconds });
      const speed = takeOffSpeed(rig, { up, down: up, seconds });
      const [vx, vy] = [speed * cos(up), speed * sin(up)];
      const y = (share * vy * vy) / (2 * gravity);
      const rise = y + (LIP * vy) / vx;
      const x = -LIP + (vx * (vy + Math.sqrt(vy * vy - 2 * gravity * rise))) / gravity;
      return { scenario: { ...jump, course: { ...jump.course, decks: [levelDeck([-100, 2 * x], y)] } }, x };
    });

  return [
    defineLaw(
      "no deck is missed from above, and a bike leaves it at its very end",
      fromAbove,
      ({ scenario, x, end }) => {
        const { run, events } = rig.play(scenario);
        const placesOf = (type: "land" | "launch"): number[] =>
          events.flatMap((event) => (event.type === type ? [event.x] : []));
        mustBeNear(run.tick, "the x of the landing on the deck", placesOf("land")[0], x);
        mustBeNear(run.tick, "the x of the last take-off", placesOf("launch").at(-1), end);
        mustBeNear(run.tick, "the bike's height in the end", run.stores.Transform.y[run.player], 0);
      },
    ),

    defineLaw("a bike rises through a deck, and comes down on it", fromBelow, ({ scenario, x }) => {
      const { run, event } = rig.first(scenario, "land", "crash");
      mustBeNear(run.tick, "the x at which the flight ended", event?.x, x);
    }),
  ];
}
