// A world of three dimensions from above, as a map with contours. x is to the right, and z is up the page.
import { lerp } from "hangtime/vehicles";
import type { Points } from "../line.ts";
import type { Pose, Scenery } from "../recording.ts";
import { type Box, boxRound, rangeOf, squareRound } from "./geometry.ts";
import { html, type Markup } from "./markup.ts";
import type { HeightAt } from "./side-view.ts";
import { drawView, type Pen } from "./view.ts";

const CELLS = 72;
const LEVELS = 8;
/** The map is this many times as wide as the path. Its frame is never wider than that. */
const SPREAD = 2;

export function drawPlan(
  heightAt: HeightAt,
  scenery: Scenery,
  paths: readonly Pose[][],
  brokeAt: number,
): Markup {
  const { radius = 0, props = [], seams = { x: [], z: [] } } = scenery;
  const tracks = paths.map((poses) => poses.map(({ x, z, tick }) => [x, z, tick]));
  const box = boxRound(tracks.flat(), 8 * radius || 5);
  const map = squareRound(box, SPREAD);
  const edges = [
    ...seams.x.map((x) => [
      [x, map.bottom],
      [x, map.top],
    ]),
    ...seams.z.map((z) => [
      [map.left, z],
      [map.right, z],
    ]),
  ];
  const drawGround = (pen: Pen): Markup =>
    html`${drawRelief((x, z) => heightAt(x, z, brokeAt), map, pen)}
      <path class="seams" d="${edges.map((edge) => `M${pen.line(edge)}`)}"/>`;
  return drawView({
    title: "From above: higher is lighter",
    box,
    tracks,
    brokeAt,
    radius,
    props,
    drawGround,
  });
}

/** A pale sheet over all that is above each of several heights, so that they add up to a shaded relief. */
function drawRelief(heightAt: (x: number, z: number) => number, map: Box, pen: Pen): Markup[] {
  const grid = Array.from({ length: CELLS + 1 }, (_, row) =>
    Array.from({ length: CELLS + 1 }, (_, column) => {
      const [x, z] = [lerp(map.left, map.right, column / CELLS), lerp(map.bottom, map.top, row / CELLS)];
      return [x, z, heightAt(x, z)];
    }),
  );
  const [low, high] = rangeOf(grid.flat().map(([, , y]) => y));
  return Array.from({ length: LEVELS }, (_, i) => {
    const level = lerp(low, high, (i + 0.5) / LEVELS);
    const strips = grid.slice(1).flatMap((far, row) => partsAbove(level, grid[row], far));
    return html`<path class="relief" d="${strips.map((part) => `M${pen.line(part)}z`)}"/>`;
  });
}

/** The polygons above `level` between two rows of `[x, z, height]`. Whole cells side by side are joined. */
function partsAbove(level: number, near: Points, far: Points): Points[] {
  const parts: Points[] = [];
  const isWhole = (i: number): boolean => i <= CELLS && near[i][2] > level && far[i][2] > level;
  for (let from = 0, to = 1; from < CELLS; from = to++) {
    while (isWhole(from) && isWhole(to) && isWhole(to + 1)) to++;
    const corners = [near[from], near[to], far[to], far[from]];
    const part = corners.flatMap((a, i) => {
      const b = corners[(i + 1) % 4];
      const share = (level - a[2]) / (b[2] - a[2]);
      const crossing =
        a[2] > level === b[2] > level ? [] : [[lerp(a[0], b[0], share), lerp(a[1], b[1], share)]];
      return a[2] > level ? [a, ...crossing] : crossing;
    });
    if (part.length > 0) parts.push(part);
  }
  return parts;
}
