// What the editor must know of a kind of set piece. Everything that it does to one is written over this.
import type { Ground } from "hangtime/vehicles";
import type { Point } from "../../render/shapes.ts";
import type { Range } from "./lines.ts";

/** A number of a piece that the inspector shows and sets. */
export interface Measure<Item> {
  label: string;
  /** What one press adds. */
  step: number;
  range?: readonly [least: number, most: number];
  get(item: Item): number;
  set(item: Item, value: number): Item;
}

/** A place by which a piece is dragged. `floor` is the ground or deck that the piece is on. */
export interface Grip<Item> {
  place(item: Item, floor: Ground): Point;
  drag(item: Item, to: Point, floor: Ground): Item;
}

export interface Kind<Item> {
  label: string;
  /** As in a sentence, such as "a gap". */
  noun: string;
  /** What it does to a rider. */
  blurb: string;
  /** It may lie on a deck as well as on the ground. */
  isSurface?: boolean;
  /** Its handle is on it. Any other's hangs under it, as a flag's does. */
  floats?: boolean;
  /** A `scale` below 1 asks for a smaller one than usual, to fit among others. */
  create(at: Point, floor: Ground, scale: number): Item;
  /** What is wrong with it by itself, beyond the ranges of its measures. */
  findFault?(item: Item): string | undefined;
  rangeOf(item: Item): Range;
  /** Its shape as one stroke. */
  outline(item: Item, floor: Ground): Point[];
  /** The first moves it, and the rest resize it. */
  grips: readonly Grip<Item>[];
  /** The last is the one that keys and triggers change, until another is chosen. */
  measures: readonly Measure<Item>[];
}

export const DISTANCE = { label: "Distance", step: 10 } as const;
export const HEIGHT = { label: "Height", step: 5 } as const;
export const LENGTH = { label: "Length", step: 10, range: [20, 1e6] } as const;

/** The grip that moves a whole piece, by whole units. */
export function bodyGrip<Item>(
  place: Grip<Item>["place"],
  shift: (item: Item, across: number, up: number) => Item,
): Grip<Item> {
  return {
    place,
    drag(item, to, floor): Item {
      const { x, y } = place(item, floor);
      return shift(item, Math.round(to.x - x), Math.round(to.y - y));
    },
  };
}

export function middleOf([from, to]: readonly number[]): number {
  return (from + to) / 2;
}

/** Places along a line, at even steps. */
export function along(line: Ground, [from, to]: readonly number[], steps = 24): Point[] {
  return Array.from({ length: steps + 1 }, (_, i) => {
    const x = from + ((to - from) * i) / steps;
    return { x, y: line.heightAt(x) };
  });
}

export function circle({ x, y }: Point, radius: number, steps = 32): Point[] {
  return Array.from({ length: steps + 1 }, (_, i) => {
    const angle = (2 * Math.PI * i) / steps;
    return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
  });
}
