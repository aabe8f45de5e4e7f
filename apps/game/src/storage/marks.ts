// What runs are compared by. A contest keeps a record in each measure that its mode reports.
import { elapsedTicks, hasFinish, isFinished, type Mode, type Run, type RunSpec } from "hangtime/modes";

/** Each but `time` is a field of a mode's summary. A run has a time or a distance, and never both. */
export const MEASURES = ["time", "distance", "score", "air", "longestFlight"] as const;
export type Measure = (typeof MEASURES)[number];

/** What one seat did: a time in ticks, a distance in the course's units, and air in seconds. */
export type Marks = Partial<Record<Measure, number>>;

/** To the hundredth, which is what a player is shown, so that no new record looks like the old one. */
export function marksAt(mode: Mode, run: Run, seat = 0): Marks {
  const summary: Marks = mode.summary(run, seat);
  const marks: Marks = isFinished(run, seat) && !run.isEndless ? { time: elapsedTicks(run, seat) } : {};
  for (const measure of MEASURES) {
    const value = summary[measure];
    if (value !== undefined) marks[measure] = Math.round(100 * value) / 100;
  }
  return marks;
}

/** The measure that a contest is first about, and whose record is its ghost. */
export function mainMeasure({ distance }: Marks): Measure {
  return distance === undefined ? "time" : "distance";
}

/** Whether `a` is strictly the better in a measure. Any mark beats none, but a mark of nothing is none. */
export function beats(measure: Measure, a: Marks, b: Marks): boolean {
  return measure === "time"
    ? (a.time ?? Infinity) < (b.time ?? Infinity)
    : (a[measure] ?? 0) > (b[measure] ?? 0);
}

export function isEndless({ mode, setup: { course } }: RunSpec): boolean {
  return !hasFinish(mode, course) && mode.create({ course }).isEndless === true;
}
