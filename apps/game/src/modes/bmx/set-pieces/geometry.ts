// Where the set pieces are, in the forms that a picture needs.
import {
  createGround,
  type Deck,
  GAP_DEPTH,
  type Ground,
  type GroundPieces,
  pieceAt,
} from "hangtime/vehicles";
import type { Point } from "../../../render/shapes.ts";

export interface DeckLine {
  deck: Deck;
  line: Ground;
  from: number;
  to: number;
}

export interface Circle extends Point {
  radius: number;
}

const deckLines = new WeakMap<Ground, DeckLine[]>();

export function decksOn(ground: Ground): DeckLine[] {
  const decks =
    deckLines.get(ground) ??
    (ground.setPieces?.layout.decks ?? []).map((deck) => {
      const { points } = deck;
      return { deck, line: createGround(points), from: points[0][0], to: points[points.length - 1][0] };
    });
  deckLines.set(ground, decks);
  return decks;
}

/** The circle that a bike's wheels follow round a loop, which touches the ground at its way in. */
export function loopCircle(ground: Ground, [x, radius]: readonly number[]): Circle {
  const angle = ground.angleAt(x);
  return { x: x - radius * Math.sin(angle), y: ground.heightAt(x) + radius * Math.cos(angle), radius };
}

/** What a line is at x, such as `"mud"` or `"gaps"`, or undefined where it is plain. */
export function sectionAt(line: GroundPieces, x: number): string | undefined {
  return line.sections?.kind[pieceAt(line, x)];
}

/** Where a thing that is dropped at x comes to rest. */
export function floorAt(ground: Ground, x: number): number {
  return ground.heightAt(x) - (sectionAt(ground, x) === "gaps" ? GAP_DEPTH : 0);
}
