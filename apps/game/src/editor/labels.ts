// The figures over the course: each crest's launch speed, and each flight's time in the air.
import { launchSpeedAt, pieceAt } from "hangtime/vehicles";
import type { Point } from "../render/shapes.ts";
import { h, setText } from "../widgets/dom.ts";
import { isCorner } from "./edits.ts";
import { type Flight, flightsOver } from "./forecast.ts";
import type { Handle } from "./handles.ts";
import { type EditorState, onGround } from "./state.ts";
import { toScreen } from "./viewport.ts";

export interface Crest {
  /** Where its rounding begins. */
  x: number;
  launchSpeed: number;
  /** The flight that the forecast takes from it. */
  flight?: Flight;
}

interface Label extends Point {
  kind: string;
  text: string;
}

/** The room that a label needs to itself (pixels). */
const ROOM = { x: 58, y: 24 };
const MOST_LABELS = 40;
/** A shorter flight has no label (pixels). */
const SHORTEST_TIMED = 70;
/** No rider gets near this speed, so a larger figure would say no more (units/s). */
const FASTEST_SHOWN = 9999;

/** Undefined for a dip, a straight or an end. */
export function crestAt({ course, forecast }: EditorState, index: number): Crest | undefined {
  const { ground } = forecast.run;
  const piece = pieceAt(ground, course.ground[index][0]);
  if (!isCorner(course, { kind: "point", index }) || ground.bend[piece] >= 0) return undefined;
  const x = ground.edges[piece];
  const flight = flightsOver(forecast, x, ground.edges[piece + 1]).find(({ launch }) => launch.x >= x);
  // A rider who is too slow at its foot may still pedal into a launch higher up, where it takes less.
  return { x, launchSpeed: launchSpeedAt(ground, flight?.launch.x ?? x), flight };
}

export function formatSpeed(speed: number): string {
  return speed > FASTEST_SHOWN ? `${FASTEST_SHOWN}+` : String(Math.round(speed));
}

export function createLabels(editor: EditorState): {
  element: HTMLElement;
  update(handles: Handle[], flights: Flight[]): void;
} {
  const element = h("div", { class: "labels", "aria-hidden": "true" });
  const spans: HTMLElement[] = [];
  return {
    element,
    update(handles, flights): void {
      const labels = spreadOut(wantedLabels(editor, handles, flights));
      while (spans.length < labels.length) spans.push(element.appendChild(h("span")));
      for (const span of spans.splice(labels.length)) span.remove();
      for (const [i, { x, y, kind, text }] of labels.entries()) {
        setText(spans[i], text);
        spans[i].className = kind;
        spans[i].style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
      }
    },
  };
}

/** In order of their claim to the room. */
function wantedLabels(editor: EditorState, handles: Handle[], flights: Flight[]): Label[] {
  const { view, stuckX, selected } = editor;
  const labels: Label[] = [];
  const rolledOver: Label[] = [];
  for (const { x, y, part } of handles) {
    const crest = part.kind === "point" && crestAt(editor, part.index);
    if (!crest) continue;
    const label = {
      x,
      y: y - 30,
      kind: crest.flight ? "crest launches" : "crest",
      text: formatSpeed(crest.launchSpeed),
    };
    if (part === selected) labels.unshift(label);
    else (crest.flight ? labels : rolledOver).push(label);
  }
  for (const { launch, landingX, trail, seconds } of flights) {
    if ((landingX - launch.x) * view.zoom < SHORTEST_TIMED || trail.length === 0) continue;
    const { x, y } = toScreen(view, trail[trail.length >> 1]);
    labels.push({ x: x + 8, y: y - 22, kind: "air", text: `${seconds.toFixed(1)} s` });
  }
  labels.push(...rolledOver);
  if (stuckX === undefined) return labels;
  const { x, y } = toScreen(view, onGround(editor, stuckX));
  return [{ x, y: y - 74, kind: "stuck", text: "Stuck here" }, ...labels];
}

function spreadOut(labels: Label[]): Label[] {
  const kept: Label[] = [];
  for (const label of labels) {
    const isCrowded = kept.some(
      ({ x, y }) => Math.abs(x - label.x) < ROOM.x && Math.abs(y - label.y) < ROOM.y,
    );
    if (!isCrowded && kept.length < MOST_LABELS) kept.push(label);
  }
  return kept;
}
