// Every kind of set piece, by the name of its list in a course.
import { type Deck, type Ground, type SetPieceLayout, WALL_WIDTH } from "hangtime/vehicles";
import type { Point } from "../../render/shapes.ts";
import { DECK } from "./deck-kind.ts";
import { bodyGrip, circle, DISTANCE, type Grip, HEIGHT, type Kind, type Measure } from "./kind.ts";
import { onGrid, onLine } from "./lines.ts";
import { spanShape, WIND } from "./span-kinds.ts";

type Numbers = readonly number[];

export type PieceKind = keyof SetPieceLayout;
export type Piece = Numbers | Deck;

/** The measure that is one of an item's own numbers. */
function numberAt(index: number, measure: Omit<Measure<Numbers>, "get" | "set">): Measure<Numbers> {
  return { ...measure, get: (item) => item[index], set: (item, value) => item.with(index, value) };
}

/** Where something that stands on the ground at its first number is held. */
const FOOT: Grip<Numbers> = bodyGrip(
  ([x], ground) => onLine(ground, x),
  (item, across) => item.with(0, item[0] + across),
);

const WALL: Kind<Numbers> = {
  label: "Wall",
  noun: "a wall",
  blurb: "Riders must fly over it.",
  create: ({ x }) => [onGrid(x), 80],
  rangeOf: ([x]) => [x, x + WALL_WIDTH],
  outline([x, height], ground): Point[] {
    const [near, far] = [onLine(ground, x), onLine(ground, x + WALL_WIDTH)];
    return [near, { ...near, y: near.y + height }, { ...far, y: far.y + height }, far];
  },
  grips: [
    FOOT,
    {
      place: ([x, height], ground) => ({ x: x + WALL_WIDTH / 2, y: ground.heightAt(x) + height }),
      drag: ([x], { y }, ground) => [x, onGrid(y - ground.heightAt(x))],
    },
  ],
  measures: [numberAt(0, DISTANCE), numberAt(1, { ...HEIGHT, range: [10, 5000] })],
};

/** A loop leans with the ground at its way in. This is the place `height` up its lean. */
function upFrom(ground: Ground, x: number, height: number): Point {
  const angle = ground.angleAt(x);
  return { x: x - height * Math.sin(angle), y: ground.heightAt(x) + height * Math.cos(angle) };
}

const LOOP: Kind<Numbers> = {
  label: "Loop",
  noun: "a loop",
  blurb: "A rider who is too slow drops from it.",
  create: ({ x }) => [onGrid(x), 90],
  rangeOf: ([x, radius]) => [x - 2 * radius, x + 2 * radius],
  outline: ([x, radius], ground) => circle(upFrom(ground, x, radius), radius),
  grips: [
    FOOT,
    {
      place: ([x, radius], ground) => upFrom(ground, x, 2 * radius),
      drag([x], to, ground): Numbers {
        const angle = ground.angleAt(x);
        const height = (to.y - ground.heightAt(x)) * Math.cos(angle) - (to.x - x) * Math.sin(angle);
        return [x, onGrid(height / 2)];
      },
    },
  ],
  measures: [numberAt(0, DISTANCE), numberAt(1, { label: "Radius", step: 5, range: [40, 1000] })],
};

/** The least height of a new ring's centre above the ground (units). */
const RING_HEIGHT = 70;

const RING: Kind<Numbers> = {
  label: "Ring",
  noun: "a ring",
  blurb: "To fly through.",
  floats: true,
  create: ({ x, y }, ground) => [onGrid(x), onGrid(Math.max(y, ground.heightAt(x) + RING_HEIGHT)), 46],
  rangeOf: ([x, , radius]) => [x - radius, x + radius],
  outline: ([x, y, radius]) => circle({ x, y }, radius),
  grips: [
    bodyGrip(
      ([x, y]) => ({ x, y }),
      ([x, y, radius], across, up) => [x + across, y + up, radius],
    ),
    {
      place: ([x, y, radius]) => ({ x, y: y + radius }),
      drag: ([x, y], to) => [x, y, onGrid(to.y - y)],
    },
  ],
  measures: [
    numberAt(0, DISTANCE),
    numberAt(1, HEIGHT),
    numberAt(2, { label: "Radius", step: 5, range: [15, 1000] }),
  ],
};

const surface = (length: number): ReturnType<typeof spanShape> => ({ ...spanShape(length), isSurface: true });

/** In the order of the toolbar, and of the keys 1 to 9. */
export const KINDS: Record<PieceKind, Kind<Piece>> = {
  gaps: { label: "Gap", noun: "a gap", blurb: "A fall goes back to the checkpoint.", ...spanShape(220) },
  walls: WALL,
  decks: DECK,
  loops: LOOP,
  mud: { label: "Mud", noun: "mud", blurb: "It drags a rider down to a crawl.", ...surface(240) },
  ice: { label: "Ice", noun: "ice", blurb: "Little grip, and little drag.", ...surface(300) },
  pads: { label: "Boost", noun: "a boost pad", blurb: "The longer, the faster.", ...surface(140) },
  winds: { label: "Wind", noun: "wind", blurb: "It pushes riders who are in the air.", ...WIND },
  rings: RING,
};

export const PIECE_KINDS = Object.keys(KINDS) as PieceKind[];
export const SURFACE_KINDS: PieceKind[] = PIECE_KINDS.filter((kind) => KINDS[kind].isSurface);

export function isPieceKind(name: string): name is PieceKind {
  return Object.hasOwn(KINDS, name);
}

/** To begin a sentence. */
export function capitalised(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}
