import { type BmxCourse, worldAt } from "hangtime/modes";
import { clamp, type Ground } from "hangtime/vehicles";
import type { Container } from "pixi.js";
import { createBatch, redraw } from "../../../render/batch.ts";
import { paletteAt } from "../worlds/palettes.ts";
import { drawRing, drawWind } from "./air.ts";
import { drawDeck } from "./decks.ts";
import { decksOn } from "./geometry.ts";
import { drawGapSign, drawWall } from "./hazards.ts";
import { drawLoop } from "./loops.ts";
import type { Sheet } from "./sheet.ts";
import { drawSurfaces } from "./surfaces.ts";

/** All that is built on the ground. What is in view is drawn afresh for each frame, so the ground may change freely. */
export interface SetPieces {
  /** In the course's units, with y up: over the terrain and under the riders, and over the riders. */
  readonly back: Container;
  readonly front: Container;
  draw(view: SetPieceView): void;
}

export interface SetPieceView {
  ground: Ground;
  course: BmxCourse;
  /** The x at the sides of the screen. */
  left: number;
  right: number;
  /** Pixels a unit. */
  zoom: number;
  /** It moves the wind and the lights (s). */
  time: number;
  /** How long ago a ring was flown through, if it was (s). */
  takenFor?(ring: readonly number[]): number | undefined;
}

/** How far a sign, a prop or a glow may reach from its set piece (units). */
const OVERHANG = 150;

export function createSetPieces(): SetPieces {
  const [back, front] = [createBatch(), createBatch()];
  return {
    back: back.mesh,
    front: front.mesh,
    draw(view): void {
      const { ground, left, zoom } = view;
      const origin = { x: left, y: ground.heightAt(left) };
      const sheet: Sheet = {
        ...view,
        back,
        front,
        bold: clamp(zoom ** -0.6, 1, 2),
        at: (x, y) => ({ x: x - origin.x, y: y - origin.y }),
      };
      redraw(back, () => redraw(front, () => drawAll(sheet, view)));
      for (const { mesh } of [back, front]) mesh.position.copyFrom(origin);
    },
  };
}

function drawAll(sheet: Sheet, { ground, course, left, right, takenFor }: SetPieceView): void {
  const layout = ground.setPieces?.layout ?? {};
  const { winds = [], gaps = [], walls = [], loops = [], rings = [] } = layout;
  const isInView = (from: number, to: number): boolean => to > left - OVERHANG && from < right + OVERHANG;
  const isNear = (x: number, reach: number): boolean => isInView(x - reach, x + reach);

  for (const wind of winds) if (isInView(wind[0], wind[1])) drawWind(sheet, wind);
  for (const deck of decksOn(ground))
    if (deck.to > left && deck.from < right)
      drawDeck(sheet, deck, paletteAt(course, deck.from), worldAt(course, deck.from));
  for (const gap of gaps) if (isInView(gap[0], gap[1])) drawGapSign(sheet, gap, paletteAt(course, gap[0]));
  for (const wall of walls)
    if (isNear(wall[0], wall[1] / 2)) drawWall(sheet, wall, paletteAt(course, wall[0]));
  for (const loop of loops)
    if (isNear(loop[0], 2 * loop[1] + OVERHANG)) drawLoop(sheet, loop, paletteAt(course, loop[0]));
  drawSurfaces(sheet, ground, layout);
  for (const ring of rings) if (isNear(ring[0], ring[2])) drawRing(sheet, ring, takenFor?.(ring));
}
