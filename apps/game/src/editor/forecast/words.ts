// What the forecasts say in words.
import type { BmxCourse } from "hangtime/modes";
import { KINDS, type PieceKind } from "../course/kinds.ts";
import { type PiecePart, pieceOf, placeOf } from "../course/parts.ts";
import { type Forecast, flightsOver, notesBetween } from "./forecast.ts";
import type { Flight, Note } from "./log.ts";

/** No rider gets near this speed, so a larger figure would say no more (units/s). */
const FASTEST_SHOWN = 9999;
/** A crash at a piece is no further from it than this (units). */
const SLACK = 1;

const FAILURES: Partial<Record<PieceKind, string>> = {
  gaps: "Falls in",
  walls: "Hits it",
  loops: "Too slow",
};

export function formatSpeed(speed: number): string {
  return speed > FASTEST_SHOWN ? `${FASTEST_SHOWN}+` : String(Math.round(speed));
}

/** A ring that is passed has a mark, and needs no caption. */
export function captionOf({ kind, failed, speeds: [before, after] }: Note): string | undefined {
  if (failed) return (kind && FAILURES[kind]) ?? "Stalls";
  if (kind === "rings") return undefined;
  return kind === "loops"
    ? `Round at ${formatSpeed(before)}`
    : `${formatSpeed(before)} → ${formatSpeed(after)}`;
}

/** What becomes of a rider at a piece. Undefined until the forecast has got there. */
export function outcomeAt(forecast: Forecast, course: BmxCourse, part: PiecePart): string | undefined {
  const { kind, deck } = part;
  const [left, right] = KINDS[kind].rangeOf(pieceOf(course, part));
  const place = placeOf(course, part);
  // A loop and a ring are met at one exact place, and their neighbours may be within their width.
  const isOfPiece = (note: Note): boolean => {
    if (kind === "rings") return note.x === place.x && note.y === place.y;
    if (kind === "loops") return Math.abs(note.from - place.x) < SLACK;
    return note.from >= left - SLACK && (note.failed || note.onDeck === (deck !== undefined));
  };
  const note = notesBetween(forecast, left - SLACK, right + SLACK).find(
    (each) => each.kind === kind && isOfPiece(each),
  );
  if (note) return captionOf(note) ?? "Goes through";
  if (forecast.watch.furthest < right) return undefined;
  const flights = flightsOver(forecast, left, right);
  const isOnIt = ({ landing }: Flight): boolean => landing.onDeck && landing.x >= left && landing.x <= right;
  if (kind === "decks" && flights.some(isOnIt)) return "Lands on it";
  if (kind === "winds") return flights.length > 0 ? "Flies in it" : "Rolls under it";
  return kind === "gaps" || kind === "walls" ? "Clears it" : "Misses it";
}
