// What is drawn over the scenery, in screen pixels: grades, flights and handles.
import { pieceAt } from "hangtime/vehicles";
import { type Batch, vertex } from "../render/batch.ts";
import { CREAM, GOOD, PLAYER } from "../render/colour.ts";
import { disc, glow, line, type Point, polygon, rectangle, ring, strip } from "../render/shapes.ts";
import { isCorner } from "./edits.ts";
import { type Flight, flightsOver } from "./forecast.ts";
import { type Handle, TAG_DROP } from "./handles.ts";
import { type EditorState, onGround } from "./state.ts";
import { spanOf, toScreen, toWorld } from "./viewport.ts";

const INK = 0x15112b;
const BAD = 0xff6b6b;
/** A shorter flight is not drawn, and a flight's dots are at least this far apart (pixels). */
const SHORTEST_FLIGHT = 10;
const DOT_GAP = 8;
/** Points are drawn small if they have less than this much of the screen's width each (pixels). */
const CROWDED = 45;

export function visibleFlights({ forecast, view }: EditorState): Flight[] {
  return flightsOver(forecast, ...spanOf(view)).filter(
    ({ launch, landingX }) => (landingX - launch.x) * view.zoom >= SHORTEST_FLIGHT,
  );
}

export function drawOverlay(
  batch: Batch,
  editor: EditorState,
  handles: Handle[],
  flights: Flight[],
  hovered?: Handle,
): void {
  drawCorner(batch, editor);
  for (const flight of flights) drawFlight(batch, editor, flight);
  if (editor.stuckX !== undefined) {
    const foot = toScreen(editor.view, onGround(editor, editor.stuckX));
    glow(batch, foot, 60, BAD, 0.8);
    line(batch, foot, { x: foot.x, y: foot.y - 64 }, 2, BAD);
  }
  const isCrowded = editor.view.width / handles.length < CROWDED;
  for (const handle of handles) {
    const isSelected = handle.part === editor.selected;
    const lift = isSelected || handle === hovered ? 2 : 0;
    if (handle.part.kind === "point") drawPoint(batch, handle, (isCrowded && !lift ? 2.5 : 5) + lift);
    else drawTag(batch, handle, 11 + lift);
    const halo = handle.part.kind === "point" ? 12 : 17;
    if (isSelected) ring(batch, handle, halo, halo + 2, CREAM);
  }
}

/** The two grades that meet at the point in hand, and the stretch of ground that its rounding takes. */
function drawCorner(batch: Batch, editor: EditorState): void {
  const { course, selected, view } = editor;
  if (selected?.kind !== "point") return;
  const at = ([x, y]: readonly number[]): Point => toScreen(view, { x, y });
  const corner = course.ground[selected.index];
  for (const neighbour of [course.ground[selected.index - 1], course.ground[selected.index + 1]])
    if (neighbour) line(batch, at(corner), at(neighbour), 1.5, CREAM, 0.55);

  const { ground } = editor.forecast.run;
  const piece = pieceAt(ground, corner[0]);
  if (!isCorner(course, selected) || ground.bend[piece] === 0) return;
  const [from, to, steps] = [ground.edges[piece], ground.edges[piece + 1], 24];
  const curve = Array.from({ length: steps + 1 }, (_, i) =>
    toScreen(view, onGround(editor, from + ((to - from) * i) / steps)),
  );
  for (let i = 0; i < steps; i++) line(batch, curve[i], curve[i + 1], 4, CREAM);
  for (const end of [curve[0], curve[steps]]) disc(batch, end, 2, CREAM);
}

function drawFlight(batch: Batch, editor: EditorState, { trail, landingX, crashed }: Flight): void {
  const { view } = editor;
  const dots: Point[] = [];
  let last = { x: -Infinity, y: 0 };
  for (const place of trail) {
    const dot = toScreen(view, place);
    if (dot.x < 0 || dot.x > view.width || Math.hypot(dot.x - last.x, dot.y - last.y) < DOT_GAP) continue;
    last = dot;
    dots.push(dot);
  }
  // A veil of light hangs from the arc to the ground, so that height reads at a glance.
  strip(batch, dots.length, (i) => {
    const { x, y } = dots[i];
    const floor = toScreen(view, onGround(editor, toWorld(view, dots[i]).x)).y;
    vertex(batch, x, y, PLAYER, i === 0 || i === dots.length - 1 ? 0 : 0.6);
    vertex(batch, x, floor, PLAYER, 0.08);
  });
  for (const dot of dots) {
    disc(batch, dot, 3.4, INK, 0.6, 8);
    disc(batch, dot, 2.2, CREAM, 1, 8);
  }
  const { x, y } = toScreen(view, onGround(editor, landingX));
  if (crashed)
    for (const side of [-6, 6]) line(batch, { x: x - 6, y: y - side }, { x: x + 6, y: y + side }, 3, BAD);
  else
    polygon(
      batch,
      [
        { x, y: y + 2 },
        { x: x + 5, y: y + 11 },
        { x: x - 5, y: y + 11 },
      ],
      PLAYER,
    );
}

function drawPoint(batch: Batch, at: Point, radius: number): void {
  const sides = radius < 4 ? 8 : 16;
  disc(batch, at, radius * 1.4, INK, 0.85, sides);
  disc(batch, at, radius, CREAM, 1, sides);
}

/** A badge on a stalk, under a flag or the rider. */
function drawTag(batch: Batch, { x, y, part: { kind } }: Handle, radius: number): void {
  const colour = kind === "rider" ? PLAYER : kind === "checkpoint" ? GOOD : CREAM;
  const shape = (...corners: [number, number][]): void =>
    polygon(
      batch,
      corners.map(([across, down]) => ({ x: x + across, y: y + down })),
      INK,
    );
  line(batch, { x, y }, { x, y: y - TAG_DROP }, 1.5, colour, 0.8);
  disc(batch, { x, y }, radius, colour);
  if (kind === "rider") shape([-3.5, -5.5], [6, 0], [-3.5, 5.5]);
  if (kind === "checkpoint") {
    shape([-3, -6.5], [6, -2.5], [-3, 1.5]);
    rectangle(batch, { x: x - 4, y: y - 6.5 }, 1.8, 13, INK);
  }
  if (kind !== "finish") return;
  rectangle(batch, { x: x - 8, y: y - 6.25 }, 16, 12.5, INK);
  for (let column = 0; column < 4; column++)
    for (let row = column % 2; row < 3; row += 2)
      rectangle(batch, { x: x - 7 + 3.5 * column, y: y - 5.25 + 3.5 * row }, 3.5, 3.5, CREAM);
}
