// A deck as a whole. Its points and surfaces are parts of their own.
import type { Deck, Span } from "hangtime/vehicles";
import { along, bodyGrip, DISTANCE, HEIGHT, type Kind, LENGTH, middleOf } from "./kind.ts";
import { endsOf, lineThrough, onGrid, onLine } from "./lines.ts";

/** A new deck's length, and the least room that it leaves under it (units). */
const USUAL_LENGTH = 500;
const HEADROOM = 70;

/** Takes its points and its surfaces along together. */
function reshape({ points, ...surfaces }: Deck, newX: (x: number) => number, up = 0): Deck {
  const moved = Object.entries(surfaces).map(([field, spans]) => [
    field,
    spans.map((span: Span) => span.map(newX)),
  ]);
  return {
    points: points.map(([x, y, ...round]) => [newX(x), y + up, ...round]),
    ...Object.fromEntries(moved),
  };
}

const shift = (deck: Deck, across: number, up = 0): Deck => reshape(deck, (x) => x + across, up);
const startOf = ({ points }: Deck): number => points[0][0];
const lengthOf = (deck: Deck): number => endsOf(deck.points)[1] - startOf(deck);

export const DECK: Kind<Deck> = {
  label: "Deck",
  noun: "a deck",
  blurb: "A high line. It takes points, mud, ice and pads.",
  create({ x, y }, ground, scale): Deck {
    const half = Math.round(Math.max(LENGTH.range[0], USUAL_LENGTH * scale) / 2);
    const ends = [onGrid(x) - half, onGrid(x) + half];
    const height = onGrid(Math.max(y, ...along(ground, ends).map((place) => place.y + HEADROOM)));
    return { points: ends.map((end) => [end, height]) };
  },
  rangeOf: ({ points }) => endsOf(points),
  outline: ({ points }) => along(lineThrough(points), endsOf(points), Math.min(12 * points.length, 200)),
  grips: [bodyGrip(({ points }) => onLine(lineThrough(points), middleOf(endsOf(points))), shift)],
  measures: [
    { ...DISTANCE, get: startOf, set: (deck, x) => shift(deck, x - startOf(deck)) },
    { ...HEIGHT, get: ({ points }) => points[0][1], set: (deck, y) => shift(deck, 0, y - deck.points[0][1]) },
    {
      ...LENGTH,
      get: lengthOf,
      set(deck, length): Deck {
        const [start, scale] = [startOf(deck), length / lengthOf(deck)];
        return reshape(deck, (x) => start + Math.round((x - start) * scale));
      },
    },
  ],
};
