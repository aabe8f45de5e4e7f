// The figures over the course: each crest's launch speed, each flight's time in the air, and what the pieces do.
import { launchSpeedAt, pieceAt } from "hangtime/vehicles";
import type { Point } from "../render/shapes.ts";
import { h, setText } from "../widgets/dom.ts";
import { lineOf } from "./course/lines.ts";
import type { Part } from "./course/parts.ts";
import { isCorner } from "./course/points.ts";
import { flightsOver, notesBetween } from "./forecast/forecast.ts";
import type { Flight } from "./forecast/log.ts";
import { captionOf, formatSpeed } from "./forecast/words.ts";
import type { Handle } from "./handles.ts";
import { type EditorState, onGround } from "./state.ts";
import { spanOf, toScreen } from "./viewport.ts";

export interface Crest {
  /** Where its rounding begins. */
  x: number;
  launchSpeed: number;
  /** The flight that the plain rider takes from it. */
  flight?: Flight;
  /** Some rider takes off from it. */
  isTaken: boolean;
}

interface Label extends Point {
  kind: string;
  text: string;
}

/** The room that a label needs to itself: for each letter and its ends, and in height (pixels). */
const ROOM = { letter: 7, ends: 30, y: 22 };
const MOST_LABELS = 40;
/** A shorter flight has no label (pixels). */
const SHORTEST_TIMED = 70;
/** A view in which a unit is smaller than this has no room to say what each piece does (pixels). */
const LEAST_CAPTIONED_ZOOM = 0.04;

/** Undefined for a dip, a straight or an end. */
export function crestAt({ course, forecasts }: EditorState, part: Part): Crest | undefined {
  if (!isCorner(course, part)) return undefined;
  const line = lineOf(course, part.deck);
  const piece = pieceAt(line, line.points[part.index][0]);
  if (line.bend[piece] >= 0) return undefined;
  const x = line.edges[piece];
  const flights = forecasts.map((forecast) =>
    flightsOver(forecast, x, line.edges[piece + 1]).find(
      ({ launch }) => launch.x >= x && launch.onDeck === (part.deck !== undefined),
    ),
  );
  const [flight] = flights;
  // A rider who is too slow at its foot may still pedal into a launch higher up, where it takes less.
  return {
    x,
    launchSpeed: launchSpeedAt(line, flight?.launch.x ?? x),
    flight,
    isTaken: flights.some(Boolean),
  };
}

export function createLabels(editor: EditorState): {
  element: HTMLElement;
  update(handles: Handle[]): void;
} {
  const element = h("div", { class: "labels", "aria-hidden": "true" });
  const spans: HTMLElement[] = [];
  return {
    element,
    update(handles): void {
      const labels = spreadOut(wantedLabels(editor, handles));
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
function wantedLabels(editor: EditorState, handles: Handle[]): Label[] {
  const { view, stuckX, selected } = editor;
  const labels: Label[] = [];
  const rolledOver: Label[] = [];
  for (const { x, y, part } of handles) {
    const crest = part.kind === "point" && crestAt(editor, part);
    if (!crest) continue;
    const label = {
      x,
      y: y - 30,
      kind: crest.flight ? "crest launches" : "crest",
      text: formatSpeed(crest.launchSpeed),
    };
    if (part === selected) labels.unshift(label);
    else (crest.isTaken ? labels : rolledOver).push(label);
  }
  labels.push(...forecastLabels(editor));
  labels.push(...rolledOver);
  if (stuckX === undefined) return labels;
  const { x, y } = toScreen(view, onGround(editor, stuckX));
  return [{ x, y: y - 74, kind: "stuck", text: "Stuck here" }, ...labels];
}

/** Each rider has a row of its own, so that two who do the same thing are both heard. */
function forecastLabels({ forecasts, view }: EditorState): Label[] {
  const [failures, captions, times]: Label[][] = [[], [], []];
  for (const [row, forecast] of forecasts.entries()) {
    const { id } = forecast.rider;
    for (const note of view.zoom < LEAST_CAPTIONED_ZOOM ? [] : notesBetween(forecast, ...spanOf(view))) {
      const [text, { x, y }] = [captionOf(note), toScreen(view, note)];
      const kind = `caption ${id} ${note.failed ? "failed" : ""}`;
      const middle = note.failed ? x : (x + toScreen(view, { ...note, x: note.from }).x) / 2;
      if (text) (note.failed ? failures : captions).push({ x: middle, y: y + 62 + row * ROOM.y, kind, text });
    }
    for (const { launch, landing, trail, seconds } of flightsOver(forecast, ...spanOf(view))) {
      if ((landing.x - launch.x) * view.zoom < SHORTEST_TIMED || trail.length === 0) continue;
      const { x, y } = toScreen(view, trail[trail.length >> 1]);
      times.push({ x: x + 8, y: y - 22, kind: `air ${id}`, text: `${seconds.toFixed(1)} s` });
    }
  }
  return [...failures, ...captions, ...times];
}

function spreadOut(labels: Label[]): Label[] {
  const kept: Label[] = [];
  for (const label of labels) {
    const isCrowded = kept.some(
      ({ x, y, text }) =>
        Math.abs(x - label.x) < ROOM.ends + (ROOM.letter * (text.length + label.text.length)) / 2 &&
        Math.abs(y - label.y) < ROOM.y - 1,
    );
    if (!isCrowded) kept.push(label);
    if (kept.length === MOST_LABELS) break;
  }
  return kept;
}
