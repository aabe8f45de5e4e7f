// Keeps the HUD off what a player has to see: the vehicle, its landing, the next gate and any arrow.
import { type Box, moveBox, overlaps } from "../render/box.ts";
import type { Point } from "../render/shapes.ts";

/** A hint that has to move stands this far off where it can, so that it need not move again at once (CSS pixels). */
const MARGINS = [28, 8, 0];
/** From the other parts of the HUD, which keep still. */
const GAP = 4;

const BUTTONS = "[data-device=touch] :is(.touch-button, .touch-half span)";
/** A thumb may hide part of a hint over the stick, so that is the last place tried. */
const STICK = "[data-device=touch] .touch-base";

/** The least move that puts `box` inside `bounds` and off every obstacle, or undefined if there is no room. */
export function moveClear(box: Box, bounds: Box, obstacles: readonly Box[]): Point | undefined {
  const stops = (low: keyof Box, high: keyof Box): number[] => [
    0,
    bounds[low] - box[low],
    bounds[high] - box[high],
    ...obstacles.flatMap((each) => [each[low] - box[high], each[high] - box[low]]),
  ];
  const downs = stops("top", "bottom");
  return stops("left", "right")
    .flatMap((x) => downs.map((y) => ({ x, y })))
    .filter((move) => isClear(moveBox(box, move), bounds, obstacles))
    .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y))[0];
}

/**
 * Returns what to call after each picture, with the boxes that must stay in sight. A hint stays where it is until it is
 * in the way, then moves, and is hidden while there is no room. The first hints get first choice. A plate keeps its place, and
 * loses its backing. The `spare` plate is hidden while a hint has nowhere else to stand.
 */
export function createLayout(
  hud: HTMLElement,
  plates: readonly HTMLElement[],
  hints: () => HTMLElement[],
  spare?: HTMLElement,
): (subjects: readonly Box[]) => void {
  /** Where each hint has been moved, from where the style sheet puts it. */
  const moves = new WeakMap<HTMLElement, Point>();
  return (subjects) => {
    // Everything is measured before anything is changed, so that the page is laid out once.
    const bounds = boxOf(hud);
    const plateBoxes = plates.map(boxOf);
    const measured = hints().map((hint) => ({ hint, box: boxOf(hint) }));
    const spareBoxes = plateBoxes.filter((_, i) => plates[i] === spare);
    const taken = [...plateBoxes.filter((box) => !spareBoxes.includes(box)), ...boxesOf(BUTTONS)];
    let isCrowded = false;
    const stick = boxesOf(STICK);

    for (const [i, plate] of plates.entries()) {
      const covers = subjects.some((subject) => overlaps(subject, plateBoxes[i]));
      plate.classList.toggle("in-the-way", covers);
    }
    for (const { hint, box } of measured) {
      const moved = moves.get(hint) ?? { x: 0, y: 0 };
      const home = moveBox(box, { x: -moved.x, y: -moved.y });
      const stays = moves.has(hint) && isClear(box, bounds, [...subjects, ...taken]);
      const move = stays
        ? moved
        : [[...stick, ...spareBoxes], spareBoxes, []].reduce<Point | undefined>(
            (found, avoided) => found ?? findMove(home, bounds, subjects, [...taken, ...avoided]),
            undefined,
          );
      hint.classList.toggle("in-the-way", !move);
      if (!move) continue;
      taken.push(moveBox(home, move));
      isCrowded ||= !isClear(moveBox(home, move), bounds, spareBoxes);
      moves.set(hint, move);
      hint.style.translate = `${move.x}px ${move.y}px`;
    }
    spare?.classList.toggle("crowded-out", isCrowded);
  };
}

function findMove(
  home: Box,
  bounds: Box,
  subjects: readonly Box[],
  taken: readonly Box[],
): Point | undefined {
  if (isClear(home, bounds, [...subjects, ...taken])) return { x: 0, y: 0 };
  const spaced = taken.map((box) => grow(box, GAP));
  for (const margin of MARGINS) {
    const move = moveClear(home, bounds, [...subjects.map((box) => grow(box, margin)), ...spaced]);
    if (move) return move;
  }
  return undefined;
}

/** Half a pixel is forgiven, since boxes that only touch may overlap by rounding. */
function isClear(box: Box, bounds: Box, obstacles: readonly Box[]): boolean {
  const inner = grow(box, -0.5);
  const isInside =
    inner.left >= bounds.left &&
    inner.top >= bounds.top &&
    inner.right <= bounds.right &&
    inner.bottom <= bounds.bottom;
  return isInside && !obstacles.some((each) => overlaps(inner, each));
}

function grow({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

function boxOf(element: Element): Box {
  return element.getBoundingClientRect();
}

function boxesOf(selector: string): Box[] {
  return [...document.querySelectorAll(selector)].map(boxOf);
}
