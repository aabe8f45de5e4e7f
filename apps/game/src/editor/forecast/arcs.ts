// The forecasts as a picture, in screen pixels. The plain rider flies in dots, and the pumping rider in dashes.
import { type Batch, vertex } from "../../render/batch.ts";
import { PLAYER } from "../../render/colour.ts";
import { disc, line, type Point, polygon, ring, strip } from "../../render/shapes.ts";
import { BAD, INK, RIDER_COLOURS } from "../colours.ts";
import { type EditorState, onGround } from "../state.ts";
import { spanOf, toScreen, toWorld, type Viewport } from "../viewport.ts";
import { flightsOver, notesBetween } from "./forecast.ts";
import type { Flight } from "./log.ts";

/** A shorter flight is not drawn, and a flight's dots are at least this far apart (pixels). */
const SHORTEST_FLIGHT = 10;
const DOT_GAP = 8;
/** Crosses and rings are at least this far apart (pixels). */
const MARK_GAP = 6;

export function drawForecasts(batch: Batch, editor: EditorState): void {
  const { view } = editor;
  for (const [row, forecast] of editor.forecasts.entries()) {
    const colour = RIDER_COLOURS[forecast.rider.id];
    for (const flight of flightsOver(forecast, ...spanOf(view))) {
      const { launch, landing } = flight;
      if (Math.hypot(landing.x - launch.x, landing.y - launch.y) * view.zoom < SHORTEST_FLIGHT) continue;
      const dots = dotsOf(view, flight);
      if (forecast.rider.id === "plain") drawDots(batch, editor, dots, colour);
      else drawDashes(batch, dots, colour);
      if (flight.crashed) drawCross(batch, toScreen(view, landing));
      else drawLanding(batch, toScreen(view, landing), colour);
    }
    let lastX = -Infinity;
    for (const note of notesBetween(forecast, ...spanOf(view))) {
      const at = toScreen(view, note);
      if (Math.abs(at.x - lastX) < MARK_GAP) continue;
      if (note.failed) drawCross(batch, at);
      else if (note.kind === "rings") ring(batch, at, 13 + 4 * row, 15.5 + 4 * row, colour);
      else continue;
      lastX = at.x;
    }
  }
}

function dotsOf(view: Viewport, { trail }: Flight): Point[] {
  const dots: Point[] = [];
  let last = { x: -Infinity, y: 0 };
  for (const place of trail) {
    const dot = toScreen(view, place);
    if (dot.x < 0 || dot.x > view.width || Math.hypot(dot.x - last.x, dot.y - last.y) < DOT_GAP) continue;
    last = dot;
    dots.push(dot);
  }
  return dots;
}

function drawDots(batch: Batch, editor: EditorState, dots: Point[], colour: number): void {
  const { view } = editor;
  // A veil of light hangs from the arc to the ground, so that height reads at a glance.
  strip(batch, dots.length, (i) => {
    const { x, y } = dots[i];
    const floor = toScreen(view, onGround(editor, toWorld(view, dots[i]).x)).y;
    vertex(batch, x, y, PLAYER, i === 0 || i === dots.length - 1 || y > floor ? 0 : 0.45);
    vertex(batch, x, Math.max(y, floor), PLAYER, 0.06);
  });
  for (const dot of dots) {
    disc(batch, dot, 3.4, INK, 0.6, 8);
    disc(batch, dot, 2.2, colour, 1, 8);
  }
}

function drawDashes(batch: Batch, dots: Point[], colour: number): void {
  for (let i = 1; i < dots.length; i += 2) {
    line(batch, dots[i - 1], dots[i], 5, INK, 0.6);
    line(batch, dots[i - 1], dots[i], 2.5, colour);
  }
}

function drawCross(batch: Batch, { x, y }: Point): void {
  for (const [width, colour] of [
    [6, INK],
    [3, BAD],
  ])
    for (const side of [-6, 6])
      line(batch, { x: x - 6, y: y - side }, { x: x + 6, y: y + side }, width, colour);
}

function drawLanding(batch: Batch, { x, y }: Point, colour: number): void {
  const corners = [
    { x, y: y + 2 },
    { x: x + 5, y: y + 11 },
    { x: x - 5, y: y + 11 },
  ];
  polygon(batch, corners, colour);
}
