// How each measure of a run is named and written.
import { type Marks, type Measure, mainMeasure } from "../storage/marks.ts";
import { formatCount, formatDistance, formatDistanceGap, formatGap, formatTime } from "./format.ts";

interface Wording {
  label: string;
  /** The name of its record. */
  best: string;
  /** As it stands beside its label. */
  format(value: number): string;
  /** What follows it where it has no label. */
  unit?: string;
  /** A difference, with its sign. */
  gap?(value: number): string;
}

const formatSeconds = (seconds: number): string => `${seconds.toFixed(2)} s`;

export const WORDINGS: Record<Measure, Wording> = {
  time: { label: "Time", best: "Best time", format: formatTime, gap: formatGap },
  distance: { label: "Distance", best: "Best distance", format: formatDistance, gap: formatDistanceGap },
  score: { label: "Score", best: "Best score", format: formatCount, unit: " points" },
  air: { label: "Total air", best: "Most air", format: formatSeconds, unit: " of air" },
  longestFlight: {
    label: "Longest flight",
    best: "Longest flight",
    format: formatSeconds,
    unit: " in one flight",
  },
};

/** `0:31.250`, `1,234 m` or `5,600 points`. Undefined if the run has no such mark. */
export function markText(marks: Marks, measure: Measure = mainMeasure(marks)): string | undefined {
  const { format, unit = "" } = WORDINGS[measure];
  const value = marks[measure];
  return value === undefined ? undefined : format(value) + unit;
}

/** Undefined for a run that scored nothing. */
export function scoreText(marks: Marks): string | undefined {
  return marks.score ? markText(marks, "score") : undefined;
}

/** How one run differs from another in a measure. Undefined unless both have that mark. */
export function gapText(measure: Measure, ours: Marks, theirs: Marks): string | undefined {
  const [a, b] = [ours[measure], theirs[measure]];
  if (a === undefined || b === undefined) return undefined;
  const { format, unit = "", gap } = WORDINGS[measure];
  return gap?.(a - b) ?? `${a < b ? "−" : "+"}${format(Math.abs(a - b))}${unit}`;
}
