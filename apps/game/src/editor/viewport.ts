import { type BmxCourse, LIMITS } from "hangtime/modes";
import { clamp } from "hangtime/vehicles";
import type { Point } from "../render/shapes.ts";
import { extentOf } from "./course/parts.ts";

/** The part of the course on screen. x and y are the world point at the centre. */
export interface Viewport extends Point {
  /** Pixels a unit. */
  zoom: number;
  /** CSS pixels. */
  width: number;
  height: number;
  /** How far it has been panned in all, which the ridges slide by (pixels). */
  panned: number;
}

/** Near enough that two parts one unit apart, the closest that an edit leaves them, each have a handle. */
const CLOSEST_ZOOM = 20;
const FURTHEST_ZOOM = 1e-6;
/** The share of the screen from the top at which the track sits best: under the sky and over the tools. */
const TRACK_LEVEL = 0.58;
/** The share of the screen at each edge that does not count as in view. */
const MARGIN = 0.08;
/** A framed course has more, so that its ends do count as in view. */
const FRAMING_MARGIN = 0.1;

export function toScreen(view: Viewport, { x, y }: Point): Point {
  return { x: view.width / 2 + (x - view.x) * view.zoom, y: view.height / 2 - (y - view.y) * view.zoom };
}

export function toWorld(view: Viewport, { x, y }: Point): Point {
  return { x: view.x + (x - view.width / 2) / view.zoom, y: view.y - (y - view.height / 2) / view.zoom };
}

/** The x at the left and right of the screen. */
export function spanOf({ x, width, zoom }: Viewport): [left: number, right: number] {
  return [x - width / 2 / zoom, x + width / 2 / zoom];
}

/** Where on the screen a piece goes, when there is no pointer and nothing is in hand. */
export function aimOf({ width, height }: Viewport): Point {
  return { x: width / 2, y: height * TRACK_LEVEL };
}

/** Keeps what was near the left edge there, so that turning a phone upright does not lose the start. */
export function resize(view: Viewport, { width, height }: Pick<Viewport, "width" | "height">): void {
  view.x += ((width - view.width) * (0.5 - FRAMING_MARGIN)) / view.zoom;
  view.width = width;
  view.height = height;
}

/** Slides the picture by so many pixels. */
export function pan(view: Viewport, across: number, down: number): void {
  view.x = clamp(view.x - across / view.zoom, -LIMITS.coordinate, LIMITS.coordinate);
  view.y += down / view.zoom;
  view.panned -= across;
}

/** What is at `pivot` on the screen stays there. */
export function zoomBy(view: Viewport, factor: number, pivot: Point = aimOf(view)): void {
  const before = toWorld(view, pivot);
  view.zoom = clamp(view.zoom * factor, FURTHEST_ZOOM, CLOSEST_ZOOM);
  const after = toWorld(view, pivot);
  view.x += before.x - after.x;
  view.y += before.y - after.y;
}

/** Pans, if need be, to have a place in view. */
export function reveal(view: Viewport, place: Point): void {
  const { x, y } = toScreen(view, place);
  const across = x < view.width * MARGIN || x > view.width * (1 - MARGIN) ? view.width / 2 - x : 0;
  const isHidden = y < view.height * 2 * MARGIN || y > view.height * (1 - 3 * MARGIN);
  pan(view, across, isHidden ? view.height * TRACK_LEVEL - y : 0);
}

/** Shows a course from its start, for `length` units or to its end. */
export function frameCourse(view: Viewport, course: BmxCourse, length = Infinity): void {
  const [left, end] = extentOf(course);
  const right = Math.min(end, left + length);
  let [low, high] = [Infinity, -Infinity];
  for (const [x, y] of course.ground) if (x <= right) [low, high] = [Math.min(low, y), Math.max(high, y)];
  const toFit = Math.min(
    (view.width * (1 - 2 * FRAMING_MARGIN)) / (right - left),
    (view.height * 0.3) / (high - low),
  );
  view.zoom = clamp(toFit, FURTHEST_ZOOM, 1);
  view.x = (left + right) / 2;
  view.y = (low + high) / 2 + ((TRACK_LEVEL - 0.5) * view.height) / view.zoom;
}
