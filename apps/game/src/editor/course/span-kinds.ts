// The kinds that are `[from, to, …]`: gaps, surfaces and wind.
import type { Ground, Span } from "hangtime/vehicles";
import type { Point } from "../../render/shapes.ts";
import { along, bodyGrip, DISTANCE, type Grip, type Kind, LENGTH, middleOf } from "./kind.ts";
import { onGrid, onLine } from "./lines.ts";

type Shape = Omit<Kind<Span>, "label" | "noun" | "blurb">;

function shiftSpan([from, to, ...rest]: Span, across: number): Span {
  return [from + across, to + across, ...rest];
}

const endGrip = (end: number): Grip<Span> => ({
  place: (span, floor) => onLine(floor, span[end]),
  drag: (span, { x }) => span.with(end, onGrid(x)),
});

/** A stretch of the ground or of a deck, which is `length` long when it is new. */
export function spanShape(length: number): Shape {
  return {
    create({ x }, _, scale): Span {
      const half = Math.round(Math.max(LENGTH.range[0], length * scale) / 2);
      return [onGrid(x) - half, onGrid(x) + half];
    },
    rangeOf: ([from, to]) => [from, to],
    outline: (span, floor) => along(floor, span),
    grips: [bodyGrip((span, floor) => onLine(floor, middleOf(span)), shiftSpan), endGrip(0), endGrip(1)],
    measures: [
      { ...DISTANCE, get: ([from]) => from, set: (span, from) => shiftSpan(span, from - span[0]) },
      { ...LENGTH, get: ([from, to]) => to - from, set: (span, size) => span.with(1, span[0] + size) },
    ],
  };
}

/** Wind fills the sky. Its arrow starts this far above the ground (units), and is this long for 1 unit/s². */
const ARROW_HEIGHT = 220;
const ARROW_SCALE = 0.6;
const UPDRAUGHT = [0, 200];
/** The most that a course may have, along or up (units/s²). */
const STRONGEST = 2000;
const DEGREE = Math.PI / 180;

function arrowFoot(wind: Span, floor: Ground): Point {
  return { x: middleOf(wind), y: floor.heightAt(middleOf(wind)) + ARROW_HEIGHT };
}

function windArrow(wind: Span, floor: Ground): [foot: Point, tip: Point] {
  const foot = arrowFoot(wind, floor);
  return [foot, { x: foot.x + wind[2] * ARROW_SCALE, y: foot.y + wind[3] * ARROW_SCALE }];
}

const strengthOf = ([, , ax, ay]: Span): number => Math.round(Math.hypot(ax, ay));
const directionOf = ([, , ax, ay]: Span): number => Math.atan2(ay, ax) / DEGREE;

/** In hundredths, so that the direction of the lightest wind reads back as it was typed. */
function blowing([from, to]: Span, direction: number, strength: number): Span {
  const part = (share: number): number => Math.round(100 * Math.max(0, strength) * share) / 100 + 0;
  return [from, to, part(Math.cos(direction * DEGREE)), part(Math.sin(direction * DEGREE))];
}

const zone = spanShape(600);

export const WIND: Shape = {
  ...zone,
  floats: true,
  create: (...place) => [...zone.create(...place), ...UPDRAUGHT],
  findFault: ([, , ax, ay]) =>
    Math.max(Math.abs(ax), Math.abs(ay)) > STRONGEST ? `The greatest strength is ${STRONGEST}.` : undefined,
  outline(wind, floor): Point[] {
    const top = arrowFoot(wind, floor).y + ARROW_HEIGHT;
    return [{ x: wind[0], y: top }, ...along(floor, wind), { x: wind[1], y: top }];
  },
  grips: [
    bodyGrip(arrowFoot, shiftSpan),
    ...zone.grips.slice(1),
    {
      place: (wind, floor) => windArrow(wind, floor)[1],
      drag(wind, to, floor): Span {
        const { x, y } = arrowFoot(wind, floor);
        return [wind[0], wind[1], onGrid((to.x - x) / ARROW_SCALE), onGrid((to.y - y) / ARROW_SCALE)];
      },
    },
  ],
  measures: [
    ...zone.measures,
    {
      label: "Direction",
      step: 15,
      get: directionOf,
      set: (wind, direction) => blowing(wind, direction, strengthOf(wind)),
    },
    {
      label: "Strength",
      step: 10,
      range: [10, STRONGEST],
      get: strengthOf,
      set: (wind, strength) => blowing(wind, directionOf(wind), strength),
    },
  ],
};
