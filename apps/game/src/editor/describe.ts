// What the inspector says of the part in hand.
import { KINDS } from "./course/kinds.ts";
import { isPiece, type Part, placeOf } from "./course/parts.ts";
import { flightsOver, sampleAt } from "./forecast/forecast.ts";
import { formatSpeed, outcomeAt } from "./forecast/words.ts";
import { crestAt } from "./labels.ts";
import type { EditorState } from "./state.ts";

export function describe(editor: EditorState, part: Part): [title: string, detail: string] {
  const { course, forecasts } = editor;
  if (isPiece(part)) {
    const { label, blurb } = KINDS[part.kind];
    const outcomes = forecasts.flatMap((forecast) => {
      const outcome = outcomeAt(forecast, course, part);
      return outcome ? `${forecast.rider.label}: ${outcome.toLowerCase()}` : [];
    });
    return [part.deck === undefined ? label : `${label} on a deck`, outcomes.join("\n") || blurb];
  }
  if (part.kind === "finish") return ["Finish", "With none, it is a free ride"];
  if (part.kind === "landmark") return ["Landmark", "It stands behind the course"];
  if (part.kind === "checkpoint") return [`Checkpoint ${part.index + 1}`, "Riders restart here from rest"];
  return describePoint(editor, part);
}

function describePoint(editor: EditorState, part: Part): [title: string, detail: string] {
  const { index, deck } = part;
  const crest = crestAt(editor, part);
  if (!crest && deck !== undefined) return [`Deck point ${index + 1}`, ""];
  if (!crest) return [index === 0 ? "Start" : `Point ${index + 1}`, ""];
  const title = `Launches above ${formatSpeed(crest.launchSpeed)}`;
  const { flight } = crest;
  if (flight)
    return [title, `Arrives at ${formatSpeed(flight.launch.speed)} · ${flight.seconds.toFixed(1)} s of air`];
  const [plain] = editor.forecasts;
  const { x } = placeOf(editor.course, part);
  if (flightsOver(plain, x, x).length > 0) return [title, "The rider flies over it"];
  const sample = deck === undefined && sampleAt(plain, crest.x);
  return [title, sample ? `Arrives at about ${formatSpeed(sample.speed)} and rolls over` : ""];
}
